pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A number of dice as a row of small squares.
Item {
    id: pips

    required property int count
    property int capacity: count
    property color tint: Theme.muted
    property int size: Theme.px(14)
    readonly property real pitch: Math.min(size + Theme.px(3), (width + Theme.px(3)) / Math.max(1, shown))
    readonly property int shown: Math.min(capacity, 40)

    Layout.fillWidth: true
    implicitHeight: size

    Repeater {
        model: pips.shown

        Rectangle {
            required property int index

            x: Math.round(index * pips.pitch)
            width: Math.max(2, Math.floor(pips.pitch - Math.min(Theme.px(3), pips.pitch / 4)))
            height: pips.size
            radius: Math.min(width, height) / 4
            color: index < pips.count ? pips.tint : Theme.plainDie
        }
    }
}
