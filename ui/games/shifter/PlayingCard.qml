pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// A card that slides in face down and turns over. Its colours are a real card's in either theme.
Item {
    id: card

    required property var face
    property int order: 0
    property int dealTime: Theme.motion
    // From 0, on the deck, to 1, face up.
    property real dealt
    readonly property bool faceUp: dealt > 0.7
    readonly property color ink: face.black ? "#161a22" : "#c4202f"

    implicitHeight: width * 1.4

    SequentialAnimation on dealt {
        PauseAnimation {
            duration: Math.max(0, card.order) * card.dealTime / 4
        }

        NumberAnimation {
            to: 1
            duration: card.dealTime
        }
    }

    Rectangle {
        x: -card.width * Math.max(0, 0.4 - card.dealt)
        width: card.width
        height: card.height
        radius: width / 11
        opacity: Math.min(1, card.dealt * 4)
        color: card.faceUp ? "#fbf9f3" : "#27407a"
        border.color: "#b9bcc4"

        transform: Scale {
            origin.x: card.width / 2
            xScale: Math.min(1, Math.abs(card.dealt - 0.7) / 0.3)
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: card.width / 12
            visible: !card.faceUp
            radius: parent.radius / 2
            color: "transparent"
            border.color: "#9db4ea"
        }

        Repeater {
            model: card.faceUp ? 2 : 0

            Item {
                required property int index

                width: card.width
                height: card.height
                rotation: 180 * index

                Label {
                    x: card.width / 12
                    y: card.width / 24
                    text: card.face.rank
                    color: card.ink
                    size: Math.max(Theme.px(11), card.width / 4)
                    strong: true
                    Accessible.ignored: true
                }
            }
        }

        // A font would answer with emoji, in colours of its own.
        Icon {
            anchors.centerIn: parent
            visible: card.faceUp
            name: ({ "♠": "spades", "♣": "clubs", "♥": "hearts", "♦": "diamonds" })[card.face.suit] ?? ""
            tint: card.ink
            size: Math.max(1, card.width * 0.56)
            Accessible.role: Accessible.StaticText
            Accessible.name: card.face.spoken
        }
    }
}
