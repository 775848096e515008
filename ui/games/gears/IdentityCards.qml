pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: cards

    required property var hero

    Layout.fillHeight: false
    spacing: Theme.space

    DetailsCard {
        character: cards.hero
        heading: qsTr("Who they are")
        named: true
        details: [{ id: "concept", name: qsTr("Concept"), ideas: "concept" }, { id: "looks", name: qsTr("Looks") }, { id: "gear", name: qsTr("Other gear") }, { id: "notes", name: qsTr("Notes") }]
    }

    Card {
        Caption {
            text: qsTr("Weapons and armour")
        }

        Flow {
            Layout.fillWidth: true
            spacing: Theme.px(6)

            Repeater {
                model: Session.view.weapons

                Chip {
                    required property var modelData

                    text: Words.dotted([modelData.name, modelData.damage])
                    selected: cards.hero.weapons.includes(modelData.id)
                    Accessible.role: Accessible.CheckBox
                    onActivated: Session.play({ do: "equip", character: cards.hero.id, weapon: modelData.id })
                }
            }
        }

        Flow {
            Layout.fillWidth: true
            spacing: Theme.px(6)

            Repeater {
                model: Session.view.armour

                Chip {
                    required property var modelData

                    text: Words.dotted([modelData.name, modelData.protection])
                    selected: cards.hero.armour === modelData.id
                    onActivated: if (!selected) Session.play({ do: "equip", character: cards.hero.id, armour: modelData.id })
                }
            }
        }
    }
}
