pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Roster {
    characters: Session.view.characters
    newText: qsTr("New driver")
    firstText: qsTr("Make a driver")
    emptyTitle: qsTr("No drivers yet")

    creation: DriverCreation {
        required property var item

        anchors.fill: parent
        character: item
    }

    sheet: DriverSheet {
        required property var item

        anchors.fill: parent
        driver: item
    }
}
