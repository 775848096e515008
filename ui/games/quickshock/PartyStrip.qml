pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The characters side by side: their Pushes, and how near each is to a final card.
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
                text: qsTr("Pushes %1").arg(card.item.pushes)
                color: card.item.pushes > 0 ? Theme.prize : Theme.muted
                size: Theme.px(14 * strip.magnified)
            }

            Tally {
                hero: card.item
                textSize: Theme.px(14 * strip.magnified)
            }
        }
    }
}
