pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: step

    required property var racer
    property bool compact: false
    readonly property color tint: Theme.seat(racer.colour)
    readonly property var meanings: ({
        racing: qsTr("Everything behind the wheel. It wins races."),
        responsibility: qsTr("Work, school, bills: all that isn't cars or people."),
        relationships: qsTr("People, and getting them to help you.")
    })
    readonly property var spreads: [
        { name: qsTr("All-rounder"), dice: [5, 4, 4] },
        { name: qsTr("Contender"), dice: [7, 3, 3] },
        { name: qsTr("Breadwinner"), dice: [4, 6, 3] },
        { name: qsTr("Everyone's friend"), dice: [4, 3, 6] },
        { name: qsTr("Lives to race"), dice: [11, 1, 1] }
    ]

    function set(dice: var): void {
        Session.play(Object.assign({ do: "set-attributes", racer: racer.id }, dice))
    }

    spacing: compact ? Theme.tight : Theme.space

    HStack {
        spacing: Theme.space

        Repeater {
            model: KeyedModel {
                items: step.racer.columns
            }

            Card {
                id: card

                required property var item
                readonly property var odds: Hub.odds("match", { dice: item.dice })

                Layout.preferredWidth: 1
                Layout.fillHeight: true

                Label {
                    text: card.item.name
                    size: Theme.large
                    strong: true
                }
                Paragraph {
                    Layout.minimumHeight: Theme.px(46)
                    text: step.meanings[card.item.id]
                    muted: true
                }
                Stepper {
                    Layout.alignment: Qt.AlignHCenter
                    name: card.item.name
                    value: card.item.dice
                    text: Words.dice(value)
                    lowest: 1
                    large: true
                    tint: step.tint
                    onStepped: to => step.set({ [card.item.id]: to })
                }
                Pips {
                    count: card.item.dice
                    capacity: card.item.dice + Math.max(0, step.racer.spareDice)
                    size: Theme.px(22)
                    tint: step.tint
                }
                Paragraph {
                    text: qsTr("Room for %n skill(s), set by the larger other attribute", "", card.item.skillLimit)
                    muted: true
                    size: Theme.px(15)
                }
                Label {
                    visible: Boolean(card.odds)
                    text: qsTr("%1 will start at").arg(card.item.resourceName)
                    size: Theme.px(15)
                }
                BarChart {
                    visible: Boolean(card.odds)
                    implicitHeight: Theme.px(step.compact ? 62 : 84)
                    bars: card.odds?.bars ?? []
                    tint: step.tint
                }
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Label {
            height: Theme.px(32)
            rightPadding: Theme.tight
            text: qsTr("Ideas")
            muted: true
            verticalAlignment: Text.AlignVCenter
        }
        Repeater {
            model: step.spreads

            Chip {
                required property var modelData

                text: modelData.name
                tip: modelData.dice.join(" / ")
                selected: step.racer.columns.every((column, index) => column.dice === modelData.dice[index])
                onActivated: if (!selected) step.set({ racing: modelData.dice[0], responsibility: modelData.dice[1], relationships: modelData.dice[2] })
            }
        }
    }
    Paragraph {
        text: qsTr("Your two largest attributes are also the Trouble that you face in real life: %1d6 as things stand.").arg(step.racer.troubleDice)
        muted: true
    }
}
