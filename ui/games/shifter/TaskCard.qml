import QtQuick
import QtQuick.Layouts
import Glovebox

// Sets up an ordinary task, with a skill from the sheet or without one.
Card {
    id: card

    required property var shifter
    readonly property bool untrained: skill.chosen === 0
    readonly property var task: ({ character: shifter.id, skill: untrained ? other.text || family.choice.name : skill.chosen, family: family.chosen, difficulty: difficulty.within, computer: computer.on })

    padding: Theme.space

    Picker {
        id: skill

        label: qsTr("Skill")
        labelWidth: 0
        options: [...card.shifter.skills.map(each => ({ id: each.id, name: each.name + " " + each.level, about: each.familyName })), { id: 0, name: qsTr("Untrained") }]
    }

    Field {
        id: other

        visible: card.untrained
        placeholder: qsTr("What do they try?")
        onAccepted: Hub.releaseFocus()
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap

        Selector {
            id: family

            visible: card.untrained
            name: qsTr("Family")
            options: Session.view.families
        }

        Difficulty {
            id: difficulty
        }
    }

    Toggle {
        id: computer

        text: qsTr("Ask the Nexus computer")
        onActivated: on = !on
    }

    Paragraph {
        visible: computer.on
        text: qsTr("It adds a card. Keep a black one, and the result is at least 2.")
        muted: true
        size: Theme.small
    }
}
