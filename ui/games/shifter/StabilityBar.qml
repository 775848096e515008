import QtQuick
import QtQuick.Layouts
import Glovebox

Rectangle {
    id: bar

    required property var shifter
    property real share: shifter.stability / Session.view.fullStability

    Layout.fillWidth: true
    implicitHeight: Theme.px(5)
    radius: height / 2
    color: Theme.control

    Behavior on share {
        NumberAnimation {
            duration: Theme.motion
            easing.type: Easing.OutCubic
        }
    }

    Rectangle {
        width: bar.width * bar.share
        height: bar.height
        radius: bar.radius
        color: Theme.seat(bar.shifter.colour)
    }
}
