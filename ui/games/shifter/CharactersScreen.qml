pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Roster {
    characters: Session.view.characters

    creation: ShifterCreation {
        required property var item

        anchors.fill: parent
        character: item
    }

    sheet: ShifterSheet {
        required property var item

        anchors.fill: parent
        shifter: item
    }
}
