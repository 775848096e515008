pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var hero
    property string budget
    readonly property var own: hero.talents.filter(talent => !Session.view.talents.some(each => each.name === talent.name))

    CardHeading {
        text: qsTr("Talents")
        budget: card.budget
    }

    GridStack {
        columns: 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: Session.view.talents.concat(card.own.map(talent => Object.assign({ id: "own/" + talent.name }, talent)))
            }

            TitledChoice {
                required property var item

                text: item.name
                about: Words.dotted([Words.signed(item.modifier), item.circumstance])
                selected: card.hero.talents.some(each => each.name === item.name)
                onActivated: Session.play({ do: selected ? "remove-talent" : "add-talent", character: card.hero.id, name: item.name })
            }
        }
    }

    HStack {
        Layout.topMargin: Theme.gap
        spacing: Theme.gap

        Field {
            id: talent

            placeholder: qsTr("A talent of your own")
            draftKey: "talent/" + card.hero.id
        }

        Field {
            id: circumstance

            placeholder: qsTr("When it applies")
            draftKey: "circumstance/" + card.hero.id
        }

        Amount {
            id: modifier

            label: qsTr("Modifier")
            labelWidth: 0
            text: Words.signed(within)
            value: -2
            lowest: -10
            highest: 10
        }

        ActionButton {
            text: qsTr("Add")
            request: ({ do: "add-talent", character: card.hero.id, name: talent.text, circumstance: circumstance.text, modifier: modifier.within })
            onDone: {
                talent.forget()
                circumstance.forget()
            }
        }
    }

    Footnote {
        text: Words.dotted([qsTr("A talent comes off the dice, and low rolls win"), card.budget ? qsTr("Each costs %n point(s)", "", Session.view.prices.talent) : ""])
    }
}
