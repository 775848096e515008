pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

PartyTable {
    id: table

    unfinished: Boolean(Session.view.fight)
    meanwhile: SetupCard {}

    PlayScreen {
        anchors.fill: parent
        heroes: table.party
    }
}
