pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Roster {
    characters: Session.view.racers
    newText: qsTr("New racer")
    firstText: qsTr("Make a racer")
    emptyTitle: qsTr("No racers yet")
    newAction: "new-racer"
    finishAction: "finish-racer"
    newDialog: Qt.resolvedUrl("NewRacerDialog.qml")

    creation: CreationScreen {
        required property var item

        anchors.fill: parent
        racer: item
    }

    sheet: SheetScreen {
        required property var item

        anchors.fill: parent
        racer: item
    }
}
