import QtQuick
import Glovebox

// A row of a list: a name, and a quieter line under it.
Pressable {
    id: entry

    property string detail
    property color tint: Theme.text

    implicitHeight: implicitContentHeight + 2 * padding
    padding: Theme.gap
    contentItem: Column {
        Label {
            width: parent.width
            text: entry.text
            color: entry.tint
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
        Label {
            width: parent.width
            visible: text !== ""
            text: entry.detail
            muted: true
            size: Theme.px(13)
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: entry.selected || entry.hovered ? Theme.control : "transparent"
        border.color: entry.selected ? Theme.outline : "transparent"
    }
}
