pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// A synch between two variants, with its hole along the way. A tack line fills the hole.
Item {
    id: line

    required property var hole
    required property point start
    required property point end
    // How far it bows sideways, to pass the variants that stand between its ends.
    required property real bow
    readonly property int pieces: bow === 0 ? 1 : 16
    readonly property color tint: hole.tacked ? Theme.prize : Theme.muted
    // Off the middle, where crossing lines would put their holes on each other.
    readonly property point spot: at(bow === 0 ? 0.58 : 0.5)

    function at(share: real): point {
        return Qt.point(start.x + (end.x - start.x) * share + 4 * bow * share * (1 - share), start.y + (end.y - start.y) * share)
    }

    anchors.fill: parent
    Accessible.role: Accessible.Graphic
    Accessible.name: (hole.tacked ? qsTr("Tack line: %1") : qsTr("Synch hole: %1")).arg(hole.name)

    Repeater {
        model: line.pieces

        Rectangle {
            required property int index
            readonly property point from: line.at(index / line.pieces)
            readonly property point to: line.at((index + 1) / line.pieces)

            x: from.x
            y: from.y - height / 2
            width: Math.hypot(to.x - from.x, to.y - from.y) + 0.5
            height: Theme.px(line.hole.tacked ? 3 : 2)
            transformOrigin: Item.Left
            rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
            antialiasing: true
            color: line.tint
        }
    }

    Rectangle {
        x: line.spot.x - width / 2
        y: line.spot.y - height / 2
        width: Theme.px(13)
        height: width
        radius: width / 2
        color: line.hole.tacked ? line.tint : Theme.panel
        border.color: line.tint
        border.width: 2
    }
}
