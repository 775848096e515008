pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

CreationStage {
    id: stage

    caption: Words.dotted([character.extra ? qsTr("New extra") : qsTr("New character"), character.player])
    outline: [
        { name: qsTr("Packages"), title: qsTr("What do you know?"), hint: qsTr("Each package brings Investigative abilities. They have no ratings: if you have one, you find its clues."), done: character.packagesLeft === 0 },
        { name: qsTr("Abilities"), title: qsTr("What can you do?"), hint: qsTr("Each rating is a pool to spend on tests. Fighting settles fights, Athletics and Health fend off Injuries, and Composure fends off Shocks."), done: character.pointsLeft === 0 },
        { name: qsTr("Identity"), title: qsTr("Who are you?"), hint: qsTr("A name, and a reason to keep looking when anyone sensible would stop."), done: character.name !== "" }
    ]

    When {
        active: stage.step === 0

        Card {
            CardHeading {
                text: qsTr("Packages")
                budget: stage.character.extra ? "" : qsTr("%1 left to choose").arg(stage.character.packagesLeft)
                spent: stage.character.packagesLeft === 0
            }

            GridStack {
                columns: 2
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Repeater {
                    model: KeyedModel {
                        items: Session.view.packages
                    }

                    TitledChoice {
                        required property var item

                        text: item.name
                        about: item.about
                        selected: stage.character.packages.includes(item.id)
                        Accessible.role: Accessible.CheckBox
                        onActivated: Session.play({ do: "toggle-package", character: stage.character.id, package: item.id })
                    }
                }
            }
        }
    }

    When {
        active: stage.step === 1

        GeneralsCard {
            hero: stage.character
            budget: qsTr("%1 left to spend").arg(stage.character.pointsLeft)

            ActionButton {
                Layout.alignment: Qt.AlignRight
                visible: stage.character.pointsLeft > 0
                text: qsTr("Spread the rest for me")
                hint: qsTr("Most goes to Athletics, Composure, Fighting and Health. You can still move points afterwards.")
                request: ({ do: "spread-points", character: stage.character.id })
                onDone: Hub.releaseFocus()
            }
        }
    }

    When {
        active: stage.step === 2

        IdentityCard {
            character: stage.character
        }
    }

    Filler {}
}
