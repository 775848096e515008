pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Every test that a character can make, with its Mastery and its chance.
GridStack {
    id: grid

    required property var hero
    required property var circumstances
    property string selected
    readonly property var tests: hero.traits.concat(hero.skills.filter(each => each.usable))

    signal picked(test: var)

    function attempt(test: var): var {
        const what = test.skill ? { skill: test.skill, speciality: test.speciality } : { trait: test.id }
        return Object.assign({ character: hero.id }, what, circumstances)
    }

    Layout.fillHeight: false
    columns: Math.max(2, Math.min(6, Math.floor(width / Theme.px(160))))
    columnSpacing: Theme.px(6)
    rowSpacing: Theme.px(6)

    Repeater {
        model: KeyedModel {
            items: grid.visible ? grid.tests : []
        }

        Choice {
            id: choice

            required property var item
            readonly property string chance: Preferences.showOdds ? Hub.check(Object.assign({ do: "test" }, grid.attempt(item))).odds ?? "" : ""

            Layout.fillWidth: true
            Layout.preferredWidth: 1
            name: qsTr("Test %1").arg(item.name)
            selected: item.id === grid.selected
            tint: Theme.seat(grid.hero.colour)
            horizontalPadding: Theme.px(10)
            verticalPadding: Theme.px(5)
            onActivated: grid.picked(item)

            contentItem: Column {
                WrappedLabel {
                    text: choice.item.name
                    color: choice.item.rank > 0 ? choice.tint : (choice.item.skill ? Theme.muted : Theme.text)
                    strong: choice.item.rank !== 0
                    size: Theme.px(15)
                    Accessible.ignored: true
                }

                Label {
                    width: parent.width
                    text: Words.dotted([qsTr("Mastery %1").arg(choice.item.mastery), choice.chance])
                    muted: true
                    size: Theme.px(13)
                }
            }
        }
    }
}
