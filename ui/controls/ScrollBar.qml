import QtQuick
import QtQuick.Controls.Basic as Basic
import Glovebox

// It takes the keyboard too, or a long text with no controls in it could not be read to the end.
Basic.ScrollBar {
    id: bar

    function scroll(pages: real): void {
        position = Math.max(0, Math.min(1 - size, position + pages * size))
    }

    visible: size < 0.999
    minimumSize: 0.06
    focusPolicy: Qt.TabFocus
    Accessible.name: qsTr("Scroll bar")
    Keys.onPressed: event => {
        const pages = ({ [Qt.Key_Up]: -0.15, [Qt.Key_Down]: 0.15, [Qt.Key_PageUp]: -0.9, [Qt.Key_PageDown]: 0.9 })[event.key]
        event.accepted = pages !== undefined
        if (event.accepted)
            scroll(pages)
    }
    contentItem: Rectangle {
        implicitWidth: Theme.px(6)
        radius: width / 2
        color: bar.activeFocus ? Theme.text : (bar.pressed || bar.hovered ? Theme.muted : Theme.outline)
    }
    background: Rectangle {
        visible: bar.activeFocus
        radius: width / 2
        color: "transparent"
        border.color: Theme.text
    }
}
