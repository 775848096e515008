import QtQuick
import QtQuick.Layouts
import Glovebox

ActionButton {
    id: chip

    required property var item

    Layout.fillWidth: true
    // A long name gets only the room that its neighbours leave.
    Layout.minimumWidth: Math.min(Math.ceil(implicitWidth), Theme.px(56))
    Layout.preferredWidth: Math.min(Math.ceil(implicitWidth), Theme.px(140))
    Layout.maximumWidth: Math.ceil(implicitWidth)
    implicitHeight: Theme.px(25)
    horizontalPadding: Theme.space
    text: item.name
    name: qsTr("Boost with %1").arg(item.name)
    hint: name
    contentItem: Label {
        text: chip.text
        color: chip.item.barred ? Theme.warning : (chip.dimmed ? Theme.muted : Theme.text)
        size: Theme.small
        font.strikeout: chip.item.spent || chip.item.barred
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
    background: Rectangle {
        radius: height / 2
        color: chip.hovered && !chip.dimmed ? Theme.control : "transparent"
        border.color: chip.dimmed ? Theme.divider : Theme.outline
    }
}
