pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

CreationStage {
    id: stage

    readonly property string budget: character.extra ? "" : (character.points < 0 ? qsTr("Over budget by %1").arg(-character.points) : qsTr("%n point(s) left", "", character.points))

    caption: Words.dotted([character.extra ? qsTr("New extra") : qsTr("New character"), character.player, last ? budget : ""])
    outline: [
        { name: qsTr("Packages"), title: qsTr("Where do you come from?"), hint: qsTr("A package is a quick start. It costs what its parts cost, and you can change them afterwards. Take any, or none."), done: character.packages.length > 0 },
        { name: qsTr("Traits"), title: qsTr("What are you made of?"), hint: qsTr("Every test starts from a trait. Strength and Stamina together are your hit points."), done: step > 1 },
        { name: qsTr("Skills"), title: qsTr("What have you learned?"), hint: qsTr("Anyone can try a basic skill. An advanced one needs training."), done: character.skills.some(each => each.rank > 0) },
        { name: qsTr("Talents"), title: qsTr("What sets you apart?"), hint: qsTr("A talent makes tests easier in its own circumstance."), done: character.talents.length > 0 },
        { name: qsTr("Identity"), title: qsTr("Who are you?"), hint: qsTr("A name, a few words to play from, and what you carry. Points that are left over keep."), done: character.name !== "" }
    ]

    When {
        active: stage.step === 0

        Card {
            CardHeading {
                text: qsTr("Packages")
                budget: stage.budget
            }

            GridStack {
                Layout.fillHeight: false
                columns: 2
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Repeater {
                    model: KeyedModel {
                        items: Session.view.packages
                    }

                    TitledChoice {
                        required property var item
                        readonly property var price: stage.character.packagePrices[item.id]

                        Layout.fillHeight: true
                        name: item.name
                        text: Words.dotted([name, price === undefined ? "" : qsTr("%n point(s)", "", price)])
                        about: item.about
                        selected: stage.character.packages.includes(item.id)
                        Accessible.role: Accessible.CheckBox
                        onActivated: Session.play({ do: selected ? "drop-package" : "take-package", character: stage.character.id, package: item.id })
                    }
                }
            }
        }
    }

    When {
        active: stage.step === 1

        TraitsCard {
            hero: stage.character
            budget: stage.budget
        }
    }

    When {
        active: stage.step === 2

        SkillsCard {
            hero: stage.character
            budget: stage.budget
        }
    }

    When {
        active: stage.step === 3

        TalentsCard {
            hero: stage.character
            budget: stage.budget
        }
    }

    When {
        active: stage.step === 4

        IdentityCards {
            hero: stage.character
        }
    }

    Filler {}
}
