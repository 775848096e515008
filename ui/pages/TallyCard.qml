pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var tally
    readonly property var roller: Hub.seat(tally.seat)
    readonly property real expected: tally.total / tally.sides
    readonly property real tallest: Math.max(expected * 1.3, ...tally.counts)
    readonly property bool labelled: tally.sides <= 10

    HStack {
        Label {
            Layout.fillWidth: true
            text: card.roller.name
            color: Theme.seat(card.roller.colour)
            strong: true
        }
        Label {
            text: Words.fill(qsTr("%1 × d%2"), [card.tally.total, card.tally.sides])
            muted: true
            size: Theme.small
        }
    }
    Item {
        id: plot

        readonly property int floor: Theme.px(20)
        readonly property real unit: (height - 2 * floor) / card.tallest

        Layout.fillWidth: true
        implicitHeight: Theme.px(120)
        Accessible.role: Accessible.Chart
        Accessible.name: card.tally.counts.map((count, face) => (face + 1) + ": " + count).join(", ")

        Repeater {
            model: card.tally.counts

            Rectangle {
                id: bar

                required property int modelData
                required property int index

                x: index * plot.width / card.tally.sides
                y: plot.height - plot.floor - height
                width: Math.max(1, 0.8 * plot.width / card.tally.sides)
                height: modelData * plot.unit
                radius: 2
                color: Theme.seat(card.roller.colour)

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: -bar.y
                    visible: card.labelled
                    text: bar.modelData
                    muted: true
                    size: Theme.px(13)
                }
                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.top: parent.bottom
                    visible: card.labelled
                    text: bar.index + 1
                    strong: true
                    size: Theme.small
                }
            }
        }
        Rectangle {
            y: plot.height - plot.floor - card.expected * plot.unit
            width: plot.width
            height: 2
            color: Theme.text
        }
    }
    Paragraph {
        Layout.minimumHeight: Theme.px(38)
        text: card.tally.enough ? qsTr("Fair dice are this uneven or more %1 of the time.").arg(Words.percent(card.tally.chanceIfFair)) : qsTr("Too few rolls to judge.")
        muted: true
        size: Theme.small
    }
}
