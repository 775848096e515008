pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Characters side by side with their hit points. In a fight they stand in turn order.
GridStack {
    id: grid

    required property var heroes
    property int current: 0
    property real magnified: 1

    Layout.fillHeight: false
    columns: Math.min(heroes.length, heroes.length > 6 ? 4 : 6)
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap

    Repeater {
        model: KeyedModel {
            items: grid.heroes
        }

        Card {
            id: card

            required property var item

            Layout.preferredWidth: 1
            padding: Theme.space
            spacing: Theme.tight
            opacity: item.hitPoints > 0 ? 1 : 0.5
            border.width: 2
            border.color: item.id === grid.current ? Theme.seat(item.colour) : color

            Label {
                Layout.fillWidth: true
                text: card.item.label
                color: Theme.seat(card.item.colour)
                size: Theme.px(17 * grid.magnified)
                strong: true
            }

            Pips {
                count: card.item.hitPoints
                capacity: card.item.mostHitPoints
                tint: Theme.seat(card.item.colour)
                size: Theme.px(12 * grid.magnified)
            }

            Label {
                Layout.fillWidth: true
                text: Words.dotted([card.item.hitPoints > 0 ? Words.fill(qsTr("%1 of %2"), [card.item.hitPoints, card.item.mostHitPoints]) : qsTr("Down"), card.item.armourName])
                muted: true
                size: Theme.px(14 * grid.magnified)
            }
        }
    }
}
