import QtQuick
import QtQuick.Controls.Basic as Basic
import Glovebox

Basic.ScrollBar {
    id: bar

    visible: size < 0.999
    minimumSize: 0.06
    Accessible.name: qsTr("Scroll bar")
    contentItem: Rectangle {
        implicitWidth: Theme.px(6)
        radius: width / 2
        color: bar.pressed || bar.hovered ? Theme.muted : Theme.border
    }
    background: null
}
