import QtQuick
import QtQuick.Layouts
import Glovebox

Pressable {
    id: button

    property string iconName
    property bool primary: false
    property bool quiet: false
    property bool compact: false
    property bool dimmed: !enabled
    property color tint: primary && !dimmed ? Theme.ink : (quiet || dimmed ? Theme.muted : Theme.text)

    implicitHeight: compact ? Theme.px(32) : Theme.controlHeight
    implicitWidth: text ? implicitContentWidth + 2 * horizontalPadding : implicitHeight
    horizontalPadding: !text ? 0 : (compact || quiet ? Theme.px(10) : Theme.padding)
    opacity: quiet && !enabled ? 0.5 : 1
    font.pixelSize: compact ? Theme.small : Theme.body

    contentItem: HStack {
        spacing: Theme.px(6)

        Icon {
            Layout.alignment: Qt.AlignCenter
            name: button.iconName
            tint: button.tint
            size: Theme.px(button.compact ? 16 : 18)
            opacity: button.dimmed && !button.text ? 0.5 : 1
        }
        Label {
            Layout.fillWidth: true
            visible: button.text !== ""
            text: button.text
            color: button.tint
            size: button.font.pixelSize
            font.weight: button.quiet ? Font.Normal : Font.DemiBold
            // A next step often starts with a name, and ends with what it does.
            elide: button.primary ? Text.ElideMiddle : Text.ElideRight
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
    background: Rectangle {
        readonly property color fill: button.primary && !button.dimmed ? Theme.accent : Theme.control

        radius: Theme.radius
        color: button.down ? Qt.darker(fill, 1.15) : (button.hovered && !button.quiet ? Qt.tint(fill, Qt.alpha(Theme.text, 0.1)) : fill)
        opacity: button.quiet && !button.hovered ? 0 : (button.dimmed ? 0.55 : 1)
    }
}
