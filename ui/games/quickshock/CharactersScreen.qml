pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Roster {
    characters: Session.view.characters

    creation: InvestigatorCreation {
        required property var item

        anchors.fill: parent
        character: item
    }

    sheet: InvestigatorSheet {
        required property var item

        anchors.fill: parent
        hero: item
    }
}
