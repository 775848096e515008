import QtQuick
import Glovebox

// A car and its trail, some way along a road.
Item {
    id: lane

    required property var racer
    required property real progress
    property bool named: true
    readonly property color tint: Theme.seat(racer.colour)
    property real shown: progress

    Behavior on shown {
        NumberAnimation {
            duration: Theme.motion
            easing.type: Easing.InOutCubic
        }
    }

    Rectangle {
        y: Math.round(lane.height * 0.58)
        width: car.x + Theme.tight
        height: Theme.px(lane.named ? 3 : 2)
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop {
                position: 0
                color: Qt.alpha(lane.tint, 0)
            }
            GradientStop {
                position: 1
                color: lane.tint
            }
        }
    }
    Car {
        id: car

        x: Math.round(lane.shown * (lane.width - length))
        anchors.verticalCenter: parent.verticalCenter
        racer: lane.racer
        length: 3 * Math.round(lane.height * 0.86)
    }
    Label {
        readonly property bool ahead: car.x + car.length + width + Theme.px(40) < lane.width

        x: ahead ? car.x + car.length + Theme.px(10) : car.x - width - Theme.px(10)
        y: ahead ? (lane.height - height) / 2 : lane.height * 0.58 - height
        width: Math.min(implicitWidth, Theme.px(260))
        visible: lane.named
        text: lane.racer.label
        elide: Text.ElideMiddle
        color: lane.tint
        strong: true
        size: Theme.px(15)
    }
}
