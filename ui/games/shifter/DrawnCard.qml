import QtQuick
import Glovebox

// A card over what it would come to, which shows once it has turned.
Column {
    id: drawn

    required property var face
    required property int order
    required property bool small
    // It was dealt before, when the player chose among the cards.
    required property bool seen

    spacing: Theme.tight

    PlayingCard {
        id: picture

        width: drawn.width
        face: drawn.face
        order: drawn.order
        dealTime: drawn.seen ? 0 : Theme.motion
    }

    Label {
        width: drawn.width
        visible: !drawn.small
        opacity: picture.faceUp ? 1 : 0
        text: qsTr("Result %1").arg(Words.signed(drawn.face.result))
        size: Theme.small
        strong: true
        horizontalAlignment: Text.AlignHCenter
    }

    Label {
        width: drawn.width
        visible: !drawn.small
        opacity: picture.faceUp ? 1 : 0
        text: drawn.face.outcome
        color: drawn.face.verdict === "deletion" ? Theme.warning : Theme.muted
        size: Theme.px(13)
        horizontalAlignment: Text.AlignHCenter
    }
}
