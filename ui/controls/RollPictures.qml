pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Recorded rolls, small, each beside its player's name.
VStack {
    id: pictures

    required property var rolls
    // A race that was run out holds more rolls than anyone would look through at once.
    property int shown: 8

    visible: rolls.length > 0
    spacing: Theme.tight

    Repeater {
        model: pictures.rolls.slice(0, pictures.shown)

        HStack {
            id: row

            required property var modelData
            readonly property var roller: Hub.seat(modelData.seat)

            Label {
                Layout.preferredWidth: Theme.px(130)
                text: row.modelData.typed ? qsTr("%1, typed in").arg(row.roller.name) : row.roller.name
                muted: true
                size: Theme.small
            }
            Dice {
                faces: Array.from(row.modelData.kept).concat(Array.from(row.modelData.faces))
                sides: row.modelData.sides
                size: Theme.px(22)
                tint: Theme.seat(row.roller.colour)
            }
        }
    }
    Button {
        visible: pictures.rolls.length > pictures.shown
        text: qsTr("Show all %1 rolls").arg(pictures.rolls.length)
        compact: true
        onActivated: pictures.shown = pictures.rolls.length
    }
}
