pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The latest throw, and what came of it or has happened since.
Card {
    id: board

    property int dieSize: Theme.px(40)
    property int textSize: Theme.px(17)
    property var rolls: []
    property string told
    property string headline
    // Whether the words are of something later than the dice.
    property bool overtaken: false
    // On a sheet, what happened before it was opened would only mislead.
    property bool awaitsThrow: false

    function refresh(): void {
        if (Session.rolling || !Session.isOpen || awaitsThrow)
            return
        const last = Session.lastThrow()
        rolls = last.rolls
        told = last.told
        headline = last.headline
        overtaken = last.overtaken
    }

    padding: Theme.space
    Component.onCompleted: refresh()

    Connections {
        target: Session

        function onAboutToThrow(rolls: var): void {
            board.told = "…"
            board.headline = ""
            board.overtaken = board.awaitsThrow = false
            board.rolls = rolls
        }

        function onChanged(): void {
            board.refresh()
        }
    }

    GridStack {
        visible: board.rolls.length > 0
        opacity: board.overtaken ? 0.55 : 1
        columns: Math.max(1, Math.min(board.rolls.length, board.width > 20 * board.dieSize ? 3 : 2))
        columnSpacing: Theme.padding
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: board.rolls
            }

            VStack {
                id: handful

                required property var item
                readonly property color tint: Theme.seat(Hub.seat(item.seat).colour)

                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop
                spacing: Theme.tight

                Label {
                    Layout.fillWidth: true
                    text: Words.dotted([handful.item.who, handful.item.purpose]) || Hub.seat(handful.item.seat).name
                    color: handful.tint
                    size: board.textSize - Theme.px(3)
                }

                Dice {
                    tag: handful.item.id
                    faces: handful.item.faces
                    sides: handful.item.sides
                    target: handful.item.litFrom ?? 0
                    size: board.dieSize
                    tint: handful.tint
                }
            }
        }
    }

    Paragraph {
        visible: board.told !== "" || board.headline === ""
        text: board.told || qsTr("The dice land here.")
        muted: !board.told
        size: board.textSize
        maximumLineCount: 4
        elide: Text.ElideRight
    }

    Paragraph {
        visible: text !== ""
        text: board.headline
        color: Theme.prize
        size: board.textSize + Theme.px(2)
        strong: true
        maximumLineCount: 4
        elide: Text.ElideRight
    }
}
