import QtQuick
import Glovebox

Rectangle {
    anchors.fill: parent
    anchors.margins: -3
    radius: Theme.radius + 3
    color: "transparent"
    border.color: Theme.text
    border.width: 2
}
