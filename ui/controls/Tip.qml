import QtQuick
import QtQuick.Controls.Basic as Basic
import Glovebox

Basic.ToolTip {
    id: tip

    delay: 450
    Component.onCompleted: visible = true
    padding: Theme.gap
    margins: Theme.gap
    contentWidth: Math.min(implicitContentWidth, Theme.px(380))
    contentItem: Label {
        text: tip.text
        size: Theme.small
        wrapMode: Text.Wrap
    }
    background: Rectangle {
        color: Theme.control
        border.color: Theme.border
        radius: Theme.radius
    }
}
