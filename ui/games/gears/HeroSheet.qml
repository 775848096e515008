pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Scroller {
    id: sheet

    required property var hero
    readonly property string budget: hero.extra ? "" : qsTr("%n point(s) to spend", "", hero.points)

    inset: Math.max(Theme.margin, (width - Theme.px(1400)) / 2)

    SheetHeader {
        character: sheet.hero
        about: Words.dotted([sheet.hero.details.concept, sheet.hero.armourName])
        figures: [
            { name: qsTr("Hit points"), value: Words.fill(qsTr("%1 of %2"), [sheet.hero.hitPoints, sheet.hero.mostHitPoints]), tint: sheet.hero.hitPoints < sheet.hero.mostHitPoints ? Theme.warning : Theme.text },
            { name: qsTr("Points"), value: sheet.hero.extra ? "–" : sheet.hero.points, tint: Theme.prize }
        ]
        corrections: hero => [{ id: "hit-points", name: qsTr("Hit points"), value: hero.hitPoints }, { id: "points", name: qsTr("Points to spend"), value: hero.points }]
    }

    Picker {
        id: part

        Layout.fillHeight: false
        label: qsTr("Sheet")
        labelWidth: 0
        options: [{ id: "tests", name: qsTr("Tests") }, { id: "improve", name: qsTr("Spend points") }, { id: "identity", name: qsTr("Identity and gear") }]
    }

    When {
        active: part.chosen === "tests"

        HStack {
            Layout.fillHeight: false
            spacing: Theme.space

            Card {
                Layout.preferredWidth: 3
                Layout.alignment: Qt.AlignTop

                Circumstances {
                    id: circumstances

                    hero: sheet.hero
                }

                TestGrid {
                    hero: sheet.hero
                    circumstances: circumstances.fields
                    onPicked: test => Hub.perform(Object.assign({ do: "test" }, attempt(test)))
                }
            }

            ThrowBoard {
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop
                awaitsThrow: true
            }
        }
    }

    When {
        active: part.chosen === "improve"

        VStack {
            Layout.fillHeight: false
            spacing: Theme.space

            TraitsCard {
                hero: sheet.hero
                budget: sheet.budget
            }

            SkillsCard {
                hero: sheet.hero
                budget: sheet.budget
            }

            TalentsCard {
                hero: sheet.hero
                budget: sheet.budget
            }
        }
    }

    When {
        active: part.chosen === "identity"

        IdentityCards {
            hero: sheet.hero
        }
    }

    Filler {}
}
