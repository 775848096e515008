import QtQuick
import QtQuick.Controls.Basic as Basic
import Glovebox

Basic.ToolTip {
    id: tip

    // Esc belongs to the control under it.
    closePolicy: Basic.Popup.NoAutoClose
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

    // Not ToolTip's own delay, which still fires if the button has left the window meanwhile.
    Timer {
        interval: 450
        running: true
        onTriggered: tip.visible = Boolean(tip.parent && tip.parent.Window.window)
    }
}
