pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The characters side by side: their Pushes, how near each is to a final card, and what they can find clues with.
GridStack {
    id: strip

    required property var heroes
    property real magnified: 1

    Layout.fillHeight: false
    columns: Math.max(1, Math.min(heroes.length, 4))
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap

    Repeater {
        model: KeyedModel {
            items: strip.heroes
        }

        Card {
            id: card

            required property var item

            Layout.preferredWidth: 1
            Layout.fillHeight: true
            padding: Theme.space
            spacing: Theme.tight

            HStack {
                Label {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    text: card.item.label
                    color: Theme.seat(card.item.colour)
                    size: Theme.px(17 * strip.magnified)
                    strong: true
                }

                Button {
                    visible: strip.magnified === 1
                    text: qsTr("Push")
                    name: qsTr("Spend a Push for %1").arg(card.item.label)
                    compact: true
                    onActivated: Hub.openDialog(Qt.resolvedUrl("PushDialog.qml"), { heroId: card.item.id })
                }
            }

            Label {
                Layout.fillWidth: true
                text: Words.dotted([qsTr("Pushes %1").arg(card.item.pushes), card.item.improvement > 0 ? qsTr("Improvement %1").arg(card.item.improvement) : ""])
                color: card.item.pushes > 0 ? Theme.prize : Theme.muted
                size: Theme.px(14 * strip.magnified)
            }

            Tally {
                hero: card.item
                textSize: Theme.px(14 * strip.magnified)
            }

            Paragraph {
                visible: strip.magnified === 1
                text: card.item.abilities.map(each => each.name).join(", ")
                size: Theme.small
            }
        }
    }
}
