pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Rectangle {
    id: track

    // Each has a `progress` from 0 to 1.
    required property var lanes
    property int laneHeight: Theme.px(34)

    Layout.fillWidth: true
    implicitHeight: lanes.length * laneHeight + Theme.gap
    radius: Theme.cardRadius
    color: Theme.light ? Theme.control : Theme.panel

    Grid {
        x: track.width - Theme.px(30)
        y: Theme.tight
        columns: 2

        Repeater {
            model: 2 * Math.floor(track.lanes.length * track.laneHeight / Theme.px(6))

            Rectangle {
                required property int index

                width: Theme.px(6)
                height: width
                color: (index + Math.floor(index / 2)) % 2 ? Theme.border : "transparent"
            }
        }
    }
    Repeater {
        model: KeyedModel {
            items: track.lanes
        }

        Lane {
            id: lane

            required property var item
            required property int index

            x: Theme.padding
            y: Theme.tight + index * height
            width: track.width - x - Theme.gap
            height: track.laneHeight
            racer: item
            progress: item.progress
            opacity: item.out ? 0.4 : 1

            Row {
                visible: lane.index > 0
                spacing: Theme.px(14)

                Repeater {
                    model: Math.max(0, Math.floor((lane.width - Theme.px(20)) / Theme.px(32)))

                    Rectangle {
                        width: Theme.px(18)
                        height: 1
                        color: Theme.border
                    }
                }
            }
        }
    }
}
