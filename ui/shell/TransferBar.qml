import QtQuick
import QtQuick.Layouts
import Glovebox

// A running export or import, which leaves the rest of the window in play.
Card {
    id: bar

    x: parent.width - width - Theme.padding
    y: Theme.px(68)
    z: 9
    width: Theme.px(300)
    padding: Theme.space
    visible: Transfer.busy
    color: Theme.control
    border.color: Theme.border
    Accessible.role: Accessible.ProgressBar
    Accessible.name: words.text

    HStack {
        Label {
            id: words

            Layout.fillWidth: true
            text: qsTr("Working… %1").arg(Words.percent(Transfer.progress))
        }
        Button {
            text: qsTr("Cancel")
            name: qsTr("Cancel the export or import")
            quiet: true
            compact: true
            onActivated: Transfer.cancel()
        }
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Theme.px(6)
        radius: height / 2
        color: Theme.background

        Rectangle {
            width: parent.width * Transfer.progress
            height: parent.height
            radius: parent.radius
            color: Theme.accent
        }
    }
}
