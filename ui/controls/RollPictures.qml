pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// Recorded rolls, small, each beside its player's name.
Column {
    id: pictures

    required property var rolls
    property bool marksTyped: false
    // A race that was run out holds more rolls than anyone would look through at once.
    property int shown: 8

    spacing: Theme.tight

    Repeater {
        model: pictures.rolls.slice(0, pictures.shown)

        Row {
            id: row

            required property var modelData
            readonly property var roller: Hub.seat(modelData.seat)

            Label {
                id: who

                width: Theme.px(150)
                rightPadding: Theme.gap
                topPadding: 2
                text: row.modelData.typed && pictures.marksTyped ? qsTr("%1, typed in").arg(row.roller.name) : Words.dotted([row.roller.name, pictures.marksTyped ? "" : row.modelData.purpose])
                muted: true
                size: Theme.small
            }
            Dice {
                width: pictures.width - who.width
                faces: Array.from(row.modelData.kept).concat(Array.from(row.modelData.faces))
                sides: row.modelData.sides
                target: row.modelData.litFrom ?? 0
                size: Theme.px(22)
                tint: Theme.seat(row.roller.colour)
            }
        }
    }
    When {
        active: pictures.rolls.length > pictures.shown

        Button {
            text: qsTr("Show all %1 rolls").arg(pictures.rolls.length)
            compact: true
            onActivated: pictures.shown = pictures.rolls.length
        }
    }
}
