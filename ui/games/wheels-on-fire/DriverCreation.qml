pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

CreationStage {
    id: stage

    readonly property var spare: character.left

    caption: Words.dotted([character.extra ? qsTr("New extra") : qsTr("New driver"), character.player])
    finishText: qsTr("Finish the driver")
    outline: [
        { name: qsTr("Driver"), title: qsTr("Who is at the wheel?"), hint: qsTr("A name, and a few answers to play from."), done: character.name !== "" },
        { name: qsTr("Ranks"), title: qsTr("What are you good at?"), hint: qsTr("A roll is an Ability plus a Skill, in ten-sided dice. Abilities are also what wounds take away."), done: spare.abilities === 0 && spare.skills === 0 },
        { name: qsTr("Picks"), title: qsTr("What sets you apart?"), hint: qsTr("Take Qualities or powers here. An Ability at 6 (Super Human) is a pick too, and so are two Skills at 6 (Grand Mastery)."), done: spare.picks === 0 },
        { name: qsTr("Vehicle"), title: qsTr("What do you drive?"), hint: qsTr("Think of a concept, then share out the dice. Better Handling leaves less room for weapons."), done: spare.parts === 0 },
        { name: qsTr("Weapons"), title: qsTr("What is bolted on?"), hint: qsTr("Fill the mounts. Ramming and your signature weapon need none."), done: spare.weapons === 0 },
        { name: qsTr("Feature"), title: qsTr("What is the trick?"), hint: qsTr("Every vehicle has one bonus feature."), done: spare.features === 0 },
        { name: qsTr("Style"), title: qsTr("How do they know it's you?"), hint: qsTr("Paint, decal, horn and a catchphrase. Type a colour's name, and the car wears it."), done: Boolean(character.details.colour) }
    ]

    When {
        active: stage.step === 0

        StoryCard {
            character: stage.character
        }
    }

    When {
        active: stage.step === 1

        HStack {
            Layout.fillHeight: false
            spacing: Theme.space

            RatingsCard {
                driver: stage.character
            }

            SkillsCard {
                driver: stage.character
            }
        }
    }

    When {
        active: stage.step === 2

        PicksCard {
            driver: stage.character
        }
    }

    When {
        active: stage.step === 3

        HStack {
            Layout.fillHeight: false
            spacing: Theme.space

            DetailsCard {
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop
                character: stage.character
                heading: qsTr("Concept")
                details: [{ id: "vehicle", name: qsTr("The vehicle's name") }, { id: "concept", name: qsTr("What it is"), ideas: "concept" }]

                Car {
                    Layout.alignment: Qt.AlignHCenter
                    Layout.topMargin: Theme.margin
                    racer: stage.character
                    length: Theme.px(360)
                }
            }

            RatingsCard {
                driver: stage.character
                ofVehicle: true
            }
        }
    }

    When {
        active: stage.step === 4

        WeaponsCard {
            driver: stage.character
        }
    }

    When {
        active: stage.step === 5

        FeaturesCard {
            driver: stage.character
        }
    }

    When {
        active: stage.step === 6

        StyleCard {
            character: stage.character
        }
    }

    Filler {}
}
