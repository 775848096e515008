import QtQuick
import QtQuick.Layouts
import Glovebox

Pressable {
    id: toggle

    property bool on: false

    implicitHeight: Theme.px(32)
    implicitWidth: implicitContentWidth
    repeatable: true
    Accessible.role: Accessible.CheckBox
    selected: on

    contentItem: HStack {
        spacing: Theme.px(10)

        Rectangle {
            implicitWidth: Theme.px(40)
            implicitHeight: Theme.px(22)
            radius: height / 2
            color: toggle.on ? Theme.accent : Theme.outline

            Rectangle {
                x: toggle.on ? parent.width - width - y : y
                y: Theme.px(3)
                width: height
                height: parent.height - 2 * y
                radius: height / 2
                color: Theme.ink
            }
        }
        Label {
            Layout.fillWidth: true
            visible: toggle.text !== ""
            text: toggle.text
            Accessible.ignored: true
        }
    }
}
