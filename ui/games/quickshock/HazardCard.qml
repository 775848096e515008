pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A hazard, who faces it, and what each of them spends.
Card {
    id: card

    required property var heroes
    property var spends: ({})
    readonly property var facing: heroes.filter(each => party.chosen.includes(each.id))
    readonly property var request: ({ do: "face-hazard", hazard: hazard.chosen, difficulty: difficulty.within, characters: facing.map(each => ({ character: each.id, spend: spendOf(each) })) })

    function tested(hero: var): var {
        return hero.generals.find(each => each.id === hazard.choice.ability)
    }

    function clearSpends(): void {
        spends = {}
    }

    function spendOf(hero: var): int {
        return Math.min(spends[hero.id] ?? 0, tested(hero).pool)
    }

    HStack {
        Picker {
            id: hazard

            label: qsTr("Hazard")
            folded: true
            options: Session.view.hazards
            onChosenChanged: difficulty.value = Qt.binding(() => Number(hazard.choice.difficulty))
        }

        Amount {
            id: difficulty

            label: qsTr("Difficulty")
            value: Number(hazard.choice.difficulty)
            lowest: 1
            highest: 20
        }
    }

    Paragraph {
        text: Words.dotted([card.tested(card.heroes[0]).name, hazard.choice.about])
        muted: true
    }

    PartyPicker {
        id: party

        options: card.heroes
    }

    Caption {
        visible: card.facing.length > 0
        text: qsTr("Points that each spends")
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.margin
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: card.facing
            }

            HStack {
                id: row

                required property var item
                readonly property var ability: card.tested(item)

                Layout.preferredWidth: 1
                spacing: Theme.space

                Label {
                    Layout.preferredWidth: Theme.px(130)
                    text: row.item.label
                    color: Theme.seat(row.item.colour)
                    strong: true
                }

                Stepper {
                    Layout.fillWidth: false
                    name: qsTr("%1's spend").arg(row.item.label)
                    value: card.spendOf(row.item)
                    highest: row.ability.pool
                    onStepped: to => card.spends = Object.assign({}, card.spends, { [row.item.id]: to })
                }

                Paragraph {
                    text: Words.dotted([qsTr("Pool %1").arg(row.ability.pool), row.ability.modifier !== 0 ? qsTr("cards %1").arg(Words.signed(row.ability.modifier)) : "", row.item.warning])
                    color: row.item.warning ? Theme.warning : Theme.muted
                    size: Theme.small
                }
            }
        }
    }
}
