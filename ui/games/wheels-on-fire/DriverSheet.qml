pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Scroller {
    id: sheet

    required property var driver

    function numbersOf(driver: var): var {
        const entrant = Session.view.run?.entrants.find(each => each.id === driver.id)
        return [
            { id: "glory", name: qsTr("Glory"), value: driver.glory },
            { id: "money", name: qsTr("Money"), value: driver.money },
            { id: "wins", name: qsTr("Wins"), value: driver.wins },
            { id: "carried", name: qsTr("Carried successes"), value: driver.carried },
            { id: "fuel", name: qsTr("Fuel, in kilometres"), value: driver.fuel },
            ...(entrant ? [{ id: "leg", name: qsTr("Legs behind them"), value: entrant.leg }, { id: "progress", name: qsTr("Successes on this leg"), value: entrant.progress }] : []),
            ...driver.abilities.concat(driver.parts).map(each => ({ id: each.id, name: qsTr("%1: dice left").arg(each.name), value: each.dice })),
            ...driver.attacks.filter(each => each.usesAmmo).map(each => ({ id: each.id, name: qsTr("%1: shots left").arg(each.name), value: each.ammo }))
        ]
    }

    inset: Math.max(Theme.margin, (width - Theme.px(1400)) / 2)

    SheetHeader {
        character: sheet.driver
        about: Words.dotted([sheet.driver.car, sheet.driver.trouble])
        figures: [
            { name: qsTr("Fuel"), value: sheet.driver.endlessFuel ? "∞" : qsTr("%1 km").arg(sheet.driver.fuel) },
            { name: qsTr("Money"), value: sheet.driver.dollars },
            { name: qsTr("Glory"), value: sheet.driver.glory, tint: Theme.prize }
        ]
        corrections: sheet.numbersOf

        emblem: Car {
            racer: sheet.driver
            length: Theme.px(240)
        }
    }

    HStack {
        Layout.fillHeight: false
        spacing: Theme.gap

        Picker {
            id: part

            label: qsTr("Sheet")
            labelWidth: 0
            options: [{ id: "driver", name: qsTr("Driver") }, { id: "vehicle", name: qsTr("Vehicle") }, { id: "story", name: qsTr("Story and style") }]
        }

        Label {
            visible: !sheet.driver.extra && part.chosen === "driver"
            text: qsTr("Raising a rank spends Glory.")
            muted: true
            size: Theme.small
        }

        Garage {
            visible: part.chosen === "vehicle"
            driver: sheet.driver
        }
    }

    When {
        active: part.chosen === "driver"

        VStack {
            Layout.fillHeight: false
            spacing: Theme.space

            HStack {
                spacing: Theme.space

                RatingsCard {
                    driver: sheet.driver
                }

                SkillsCard {
                    driver: sheet.driver
                }
            }

            PicksCard {
                driver: sheet.driver
            }
        }
    }

    When {
        active: part.chosen === "vehicle"

        VStack {
            Layout.fillHeight: false
            spacing: Theme.space

            HStack {
                spacing: Theme.space

                RatingsCard {
                    driver: sheet.driver
                    ofVehicle: true
                }

                ThrowBoard {
                    Layout.preferredWidth: 1
                    Layout.alignment: Qt.AlignTop
                    awaitsThrow: true
                }
            }

            WeaponsCard {
                driver: sheet.driver
            }

            FeaturesCard {
                driver: sheet.driver
            }
        }
    }

    When {
        active: part.chosen === "story"

        VStack {
            Layout.fillHeight: false
            spacing: Theme.space

            StoryCard {
                character: sheet.driver
            }

            StyleCard {
                character: sheet.driver
            }
        }
    }

    Filler {}
}
