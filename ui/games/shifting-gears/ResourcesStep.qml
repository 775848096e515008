pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: step

    required property var racer
    readonly property bool paper: racer.status === "paper"
    readonly property color tint: Theme.seat(racer.colour)
    readonly property var meanings: ({
        car: qsTr("Adds to Racing in every race."),
        job: qsTr("Pays the bills, and buys parts."),
        friends: qsTr("Family too. There when you need them.")
    })

    spacing: Theme.space

    Repeater {
        model: KeyedModel {
            items: step.paper ? [] : step.racer.columns
        }

        Card {
            id: card

            required property var item

            padding: Theme.px(22)

            HStack {
                spacing: Theme.margin

                VStack {
                    Layout.fillWidth: false
                    Layout.preferredWidth: Theme.px(200)
                    spacing: 2

                    Label {
                        text: card.item.resourceName
                        size: Theme.px(24)
                        strong: true
                    }
                    Paragraph {
                        text: step.meanings[card.item.resource]
                        muted: true
                        size: Theme.px(15)
                    }
                }
                VStack {
                    spacing: Theme.gap

                    Label {
                        text: Words.fill(qsTr("%1 %2d6"), [card.item.name, card.item.dice])
                        muted: true
                        size: Theme.small
                    }
                    Dice {
                        tag: "resource/" + step.racer.id + "/" + card.item.resource
                        faces: card.item.faces
                        waiting: card.item.dice
                        tint: step.tint
                        size: Theme.px(50)
                    }
                }
                Label {
                    Layout.preferredWidth: Theme.px(110)
                    text: step.racer.rolled ? Words.dice(card.item.value) : "?"
                    color: step.racer.rolled ? step.tint : Theme.muted
                    size: Theme.score
                    strong: true
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
    Card {
        Layout.maximumWidth: Theme.px(520)
        visible: step.paper

        SheetNumbers {
            racer: step.racer
        }
    }
}
