import QtQuick
import Glovebox

// A synch between two variants, with its hole halfway along. A tack line fills the hole.
Rectangle {
    id: line

    required property var hole
    required property point start
    required property point end

    x: start.x
    y: start.y - height / 2
    width: Math.hypot(end.x - start.x, end.y - start.y)
    height: Theme.px(hole.tacked ? 3 : 2)
    transformOrigin: Item.Left
    rotation: Math.atan2(end.y - start.y, end.x - start.x) * 180 / Math.PI
    antialiasing: true
    color: hole.tacked ? Theme.prize : Theme.muted
    Accessible.role: Accessible.Graphic
    Accessible.name: (hole.tacked ? qsTr("Tack line: %1") : qsTr("Synch hole: %1")).arg(hole.name)

    Rectangle {
        anchors.centerIn: parent
        width: Theme.px(13)
        height: width
        radius: width / 2
        color: line.hole.tacked ? line.color : Theme.panel
        border.color: line.color
        border.width: 2
    }
}
