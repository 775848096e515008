import QtQuick
import Glovebox

// A Shifter on the map: filled if there in person, outlined if hosted, faint if punched out, and square if locked out.
Rectangle {
    id: token

    required property var item
    readonly property color tint: Theme.seat(item.colour)
    readonly property bool bodily: item.where.hostedIn === 0 && !item.where.punchedOut

    width: Theme.px(24)
    height: Theme.px(20)
    radius: item.lockedOut ? 0 : height / 2
    color: bodily ? tint : "transparent"
    opacity: item.where.punchedOut ? 0.45 : 1
    border.color: item.lockedOut ? Theme.accent : tint
    border.width: item.lockedOut ? 3 : 1

    Label {
        anchors.centerIn: parent
        text: Array.from(token.item.label).slice(0, 2).join("")
        color: token.bodily ? Theme.ink : token.tint
        size: Theme.px(11)
        strong: true
        Accessible.name: Words.dotted([token.item.label, token.item.presence, token.item.lockedOut ? qsTr("Locked out") : ""])
    }
}
