pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

PartyTable {
    id: table

    PlayScreen {
        anchors.fill: parent
        heroes: table.party
    }
}
