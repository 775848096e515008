pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Rectangle {
    id: podium

    required property var placings
    // A tie for third widens the podium by a step.
    readonly property var leading: placings.filter(placing => placing.place > 0 && placing.place <= 3).slice(0, 4)
    readonly property var rest: placings.slice(leading.length)
    property real rise

    function prize(placing: var): string {
        return placing.prize > 0 ? qsTr("+%n Victory dice", "", placing.prize) : qsTr("For pride")
    }

    implicitHeight: Theme.px(400)
    radius: Theme.cardRadius
    color: Theme.panel

    NumberAnimation on rise {
        to: 1
        duration: Theme.motion
        easing.type: Easing.OutCubic
    }

    HStack {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: others.top
        anchors.bottomMargin: Theme.padding
        width: Math.min(podium.width - 2 * Theme.margin, Theme.px(270) * podium.leading.length)
        spacing: Theme.gap

        Repeater {
            model: Array.of(1, 0, 2, 3).map(index => podium.leading[index]).filter(placing => placing)

            VStack {
                id: step

                required property var modelData
                readonly property color tint: Theme.seat(modelData.colour)

                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignBottom
                spacing: 0

                Label {
                    Layout.fillWidth: true
                    Layout.bottomMargin: Theme.gap
                    text: step.modelData.label
                    color: step.tint
                    size: Theme.px(step.modelData.place === 1 ? 32 : 24)
                    strong: true
                    horizontalAlignment: Text.AlignHCenter
                }
                Car {
                    Layout.alignment: Qt.AlignHCenter
                    racer: step.modelData
                    length: Theme.px(podium.leading.length > 3 && podium.width < Theme.px(900) ? 150 : 198)
                }
                Rectangle {
                    Layout.fillWidth: true
                    implicitHeight: Theme.px(128) + (3 - step.modelData.place) * podium.rise * Math.min(Theme.px(70), (podium.height - others.height - Theme.px(290)) / 2)
                    radius: Theme.radius
                    color: Theme.light ? Theme.control : Theme.card

                    Rectangle {
                        width: parent.width
                        height: Theme.tight
                        radius: 2
                        color: step.tint
                    }
                    Label {
                        x: parent.width - width - Theme.space
                        y: Theme.space
                        text: qsTr("%n point(s)", "", step.modelData.points)
                        muted: true
                        size: Theme.px(13)
                    }
                    VStack {
                        y: Theme.gap
                        width: parent.width
                        spacing: Theme.tight

                        Label {
                            Layout.alignment: Qt.AlignHCenter
                            text: step.modelData.place
                            size: Theme.px(46)
                            strong: true
                        }
                        Label {
                            Layout.alignment: Qt.AlignHCenter
                            text: podium.prize(step.modelData)
                            color: Theme.prize
                            size: Theme.px(18)
                            strong: true
                        }
                        Pips {
                            Layout.fillWidth: false
                            Layout.alignment: Qt.AlignHCenter
                            implicitWidth: count * (size + Theme.px(3)) - Theme.px(3)
                            count: step.modelData.prize
                            size: Theme.px(13)
                            tint: Theme.prize
                        }
                    }
                }
            }
        }
    }
    Column {
        id: others

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: podium.rest.length > 0 ? Theme.padding : 0
        spacing: 2

        Repeater {
            model: podium.rest

            Label {
                required property var modelData

                width: podium.width - 2 * Theme.margin
                text: Words.dotted([modelData.place > 0 ? qsTr("Place %1").arg(modelData.place) : qsTr("Dropped out"), modelData.label, qsTr("%n point(s)", "", modelData.points), podium.prize(modelData)])
                color: Theme.seat(modelData.colour)
                size: Theme.px(17)
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
