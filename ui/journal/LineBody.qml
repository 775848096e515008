pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// A line of the story: the players' prose stands out, and what the dice did stays quiet around it.
Rectangle {
    id: body

    required property var line
    property bool roomy: false
    readonly property bool boxed: !line.isNote && line.prose !== ""

    height: column.height + 2 * column.y
    radius: Theme.px(10)
    color: boxed ? (Theme.light && !roomy ? Theme.background : Theme.card) : "transparent"

    Column {
        id: column

        x: body.boxed ? Theme.space : 0
        y: body.boxed ? Theme.px(10) : 0
        width: body.width - 2 * x
        spacing: Theme.tight

        WrappedLabel {
            visible: !body.line.isNote
            textFormat: Text.StyledText
            text: body.line.told
            muted: body.line.weight !== "headline" && !body.boxed
            size: body.roomy && body.line.weight === "headline" ? Theme.px(18) : Theme.px(15)
        }
        When {
            active: body.line.rolls.length > 0

            RollPictures {
                width: column.width
                rolls: body.line.rolls
            }
        }
        When {
            active: body.line.picture !== 0

            NotePicture {
                width: column.width
                picture: body.line.picture
                tallest: Theme.px(body.roomy ? 360 : 180)
            }
        }
        When {
            active: body.line.prose !== ""

            ProseText {
                width: column.width
                html: body.line.prose + (body.line.cut ? "<p><i>" + qsTr("There is more. Edit the note to see it all.") + "</i></p>" : "")
                size: body.roomy && body.line.isNote ? Theme.px(18) : Theme.body
                font.italic: body.boxed
            }
        }
    }
}
