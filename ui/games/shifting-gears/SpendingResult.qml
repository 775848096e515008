pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The dice of a spending, and what they did.
VStack {
    id: result

    required property var life
    required property var racer
    readonly property var made: life.upgrades[life.upgrades.length - 1] ?? { trade: { increase: "car", use: "car" }, before: {}, stake: [], burn: [], gain: 0 }

    function nameOf(resource: string): string {
        return racer.columns.find(column => column.resource === resource).resourceName
    }

    Layout.fillHeight: false
    spacing: Theme.px(10)

    component Throw: Card {
        id: card

        property alias name: heading.text
        property alias tag: dice.tag
        property alias faces: dice.faces
        property alias waiting: dice.waiting
        property alias tint: dice.tint
        property alias effect: effect.text

        padding: Theme.px(14)

        HStack {
            spacing: Theme.padding

            Label {
                id: heading

                Layout.preferredWidth: Theme.px(130)
                color: dice.tint
                size: Theme.large
                strong: true
            }
            Dice {
                id: dice

                size: Theme.px(42)
            }
            Label {
                id: effect

                Layout.minimumWidth: Theme.px(120)
                size: Theme.px(24)
                strong: true
                horizontalAlignment: Text.AlignRight
            }
        }
    }

    Throw {
        name: qsTr("The gain")
        effect: Words.fill(qsTr("%1 +%2"), [result.nameOf(result.made.trade.increase), result.made.gain])
        faces: result.made.stake
        tint: Theme.prize
    }
    Throw {
        visible: result.life.burnDice > 0 || result.made.burn.length > 0
        name: qsTr("The burn")
        effect: Words.fill(qsTr("%1 −%2"), [result.nameOf(result.made.trade.use), result.made.burn.length > 0 ? result.made.burned : "?"])
        tag: "burn"
        faces: result.made.burn
        waiting: result.life.burnDice
        tint: Theme.accent
    }
    HStack {
        spacing: Theme.px(10)

        Repeater {
            model: KeyedModel {
                items: result.racer.columns
            }

            Card {
                id: resource

                required property var item
                readonly property int before: result.made.before[item.resource] ?? item.value
                readonly property color tint: item.value > before ? Theme.good : (item.value < before ? Theme.warning : Theme.muted)

                Layout.preferredWidth: 1
                padding: Theme.px(14)

                HStack {
                    Label {
                        Layout.fillWidth: true
                        text: resource.item.resourceName
                        size: Theme.px(18)
                        strong: true
                    }
                    Label {
                        text: resource.item.value === resource.before ? Words.dice(resource.before) : Words.fill(qsTr("%1 → %2d6"), [resource.before, resource.item.value])
                        color: resource.tint
                        size: Theme.px(24)
                        strong: true
                    }
                }
                Pips {
                    count: resource.item.value
                    capacity: Math.max(resource.item.value, resource.before)
                    size: Theme.px(20)
                    tint: resource.tint
                }
            }
        }
    }
}
