import QtQuick
import QtQuick.Layouts
import Glovebox

// A choice in a row of equals, with a line on what it is.
Choice {
    id: choice

    property string about

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    tint: Theme.accent
    contentItem: Column {
        Label {
            width: parent.width
            text: choice.text
            strong: true
            Accessible.ignored: true
        }
        WrappedLabel {
            text: choice.about
            muted: true
            size: Theme.small
        }
    }
}
