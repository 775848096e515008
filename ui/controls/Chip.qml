import QtQuick
import QtQuick.Layouts
import Glovebox

// One choice among a few.
Pressable {
    id: chip

    property bool done: false
    property color tint: Theme.muted
    readonly property color ink: selected ? Theme.background : tint

    implicitHeight: Theme.px(32)
    implicitWidth: Math.min(implicitContentWidth, Theme.px(190)) + 2 * horizontalPadding
    horizontalPadding: Theme.space
    Accessible.role: Accessible.RadioButton

    contentItem: HStack {
        spacing: Theme.tight

        Icon {
            name: chip.done ? "check" : ""
            tint: chip.ink
            size: Theme.small
        }
        Label {
            Layout.fillWidth: true
            text: chip.text
            size: Theme.px(15)
            color: chip.ink
            font.weight: chip.selected ? Font.DemiBold : Font.Normal
            Accessible.ignored: true
        }
    }
    background: Rectangle {
        radius: Theme.px(7)
        color: chip.selected ? (Qt.colorEqual(chip.tint, Theme.muted) ? Theme.text : chip.tint) : (chip.hovered ? Theme.control : Theme.card)
        border.color: chip.selected ? "transparent" : (chip.enabled ? Theme.outline : Theme.divider)
    }
}
