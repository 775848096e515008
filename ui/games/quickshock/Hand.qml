pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A character's Injury and Shock cards, each with its way out.
VStack {
    id: hand

    required property var hero
    property string heading: qsTr("Injuries and Shocks")

    Layout.fillHeight: false
    spacing: Theme.gap

    HStack {
        spacing: Theme.space

        Label {
            Layout.maximumWidth: Theme.px(300)
            text: hand.heading
            color: Theme.seat(hand.hero.colour)
            size: Theme.px(18)
            strong: true
        }

        Tally {
            hero: hand.hero
        }
    }

    GridStack {
        visible: hand.hero.hand.length > 0
        columns: 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: hand.hero.hand
            }

            Card {
                id: card

                required property var item
                readonly property color tint: item.kind === "injury" ? Theme.warning : (item.kind === "shock" ? Theme.seat(4) : Theme.prize)

                Layout.preferredWidth: 1
                Layout.maximumWidth: Theme.px(380)
                Layout.fillHeight: true
                padding: Theme.space
                spacing: Theme.tight
                border.color: tint

                HStack {
                    Paragraph {
                        text: Words.dotted([card.item.kindName, card.item.flags])
                        color: card.tint
                        size: Theme.px(13)
                    }

                    ActionButton {
                        text: qsTr("Discard")
                        name: Words.fill(qsTr("Discard %1's %2"), [hand.hero.label, card.item.name])
                        quiet: true
                        compact: true
                        request: ({ do: "discard-card", character: hand.hero.id, card: card.item.card })
                    }
                }

                Paragraph {
                    text: card.item.name
                    size: Theme.large
                    strong: true
                }

                Paragraph {
                    visible: text !== ""
                    text: card.item.modifies
                    color: card.tint
                    size: Theme.small
                    strong: true
                }

                Paragraph {
                    text: card.item.effect
                    size: Theme.small
                    font.italic: true
                }

                Paragraph {
                    text: card.item.wayOut
                    muted: true
                    size: Theme.small
                }
            }
        }
    }
}
