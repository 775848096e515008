pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var driver
    readonly property var sixes: [...driver.abilities.filter(each => each.rank > 5), ...Session.view.skills.filter(each => driver.skills[each.id] > 5)].map(each => each.name)

    function grade(name: string, to: string): var {
        return { do: "set-quality", character: driver.id, name, grade: to }
    }

    Budget {
        text: qsTr("Qualities and powers")
        driver: card.driver
        purse: "picks"
    }

    Paragraph {
        visible: card.sixes.length > 0
        text: qsTr("A rank of 6 counts among the picks: %1").arg(card.sixes.join(", "))
    }

    Repeater {
        model: card.driver.qualities

        HStack {
            id: quality

            required property var modelData

            spacing: Theme.gap

            Paragraph {
                text: Words.dotted([quality.modelData.name, quality.modelData.major ? qsTr("a free success when it applies") : qsTr("1 off the Difficulty when it applies")])
            }

            Toggle {
                text: qsTr("Major")
                name: qsTr("%1 is Major").arg(quality.modelData.name)
                on: quality.modelData.major
                onActivated: Session.play(card.grade(quality.modelData.name, on ? "minor" : "major"))
            }

            Button {
                name: qsTr("Remove %1").arg(quality.modelData.name)
                iconName: "close"
                quiet: true
                compact: true
                onActivated: Session.play(card.grade(quality.modelData.name, "none"))
            }
        }
    }

    Field {
        placeholder: qsTr("+ Add a Quality")
        ideaTopic: "quality"
        draftKey: "quality/" + card.driver.id
        request: name => card.grade(name, "minor")
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Repeater {
            model: Session.view.powers

            Chip {
                required property var modelData

                text: modelData.name
                selected: card.driver.powers.includes(modelData.id)
                Accessible.role: Accessible.CheckBox
                onActivated: Session.play({ do: "toggle-power", character: card.driver.id, power: modelData.id })
            }
        }
    }
}
