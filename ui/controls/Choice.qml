import QtQuick
import Glovebox

// A large choice with room for its own content.
Pressable {
    id: choice

    property bool dimmed: false
    property color tint: Theme.text

    implicitHeight: implicitContentHeight + 2 * verticalPadding
    horizontalPadding: Theme.px(14)
    verticalPadding: Theme.px(10)
    opacity: dimmed ? 0.45 : 1
    Accessible.role: Accessible.RadioButton

    background: Rectangle {
        radius: Theme.px(10)
        color: choice.hovered && !choice.selected ? Theme.panel : Theme.background
        border.color: choice.selected ? choice.tint : Theme.outline
        border.width: choice.selected ? 2 : 1
    }
}
