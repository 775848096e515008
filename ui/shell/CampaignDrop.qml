import QtQuick
import Glovebox

// Takes a campaign or an export dropped anywhere, and leaves other drags to what lies beneath.
DropArea {
    id: area

    anchors.fill: parent
    onEntered: drag => drag.accepted = drag.hasUrls && Opener.accepts(String(drag.urls[0]))
    onDropped: drop => {
        // The file manager would delete a file whose move was accepted.
        drop.accept(Qt.CopyAction)
        Opener.open(String(drop.urls[0]))
    }

    Rectangle {
        anchors.fill: parent
        visible: area.containsDrag
        color: Qt.alpha(Theme.background, 0.9)
        border.color: Theme.accent
        border.width: Theme.tight

        Label {
            anchors.centerIn: parent
            text: qsTr("Drop it here to open it")
            size: Theme.title
            strong: true
        }
    }
}
