import QtQuick
import Glovebox

// A line of the story: the players' prose stands out, and what the dice did stays quiet around it.
Rectangle {
    id: line

    required property var item
    readonly property bool isNote: item.kind === "note"
    readonly property bool boxed: !isNote && item.prose !== ""
    readonly property int inset: boxed ? Theme.space : 0

    implicitHeight: column.implicitHeight + 2 * inset
    radius: Theme.px(10)
    color: boxed ? (Theme.light ? Theme.background : Theme.card) : "transparent"

    VStack {
        id: column

        x: line.inset
        y: line.inset
        width: line.width - 2 * x
        spacing: 2

        Paragraph {
            visible: !line.isNote
            textFormat: Text.StyledText
            text: line.item.told
            muted: !line.boxed
            size: Theme.px(15)
        }
        Paragraph {
            visible: text !== ""
            text: line.item.prose
            font.italic: line.boxed
        }
    }
}
