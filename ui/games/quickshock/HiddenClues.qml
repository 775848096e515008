pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The GM's clues. Their words stay covered until asked for, since players may be looking at this screen too.
Card {
    id: card

    required property var heroes

    function finders(clue: var): var {
        const able = heroes.filter(hero => hero.abilities.some(each => each.id === clue.ability))
        return able.length > 0 ? able : heroes
    }

    onVisibleChanged: peek.on = false

    HStack {
        Caption {
            Layout.fillWidth: true
            text: qsTr("The GM's clues")
        }

        Toggle {
            id: peek

            text: qsTr("Show the words")
            onActivated: on = !on
        }

        Button {
            name: qsTr("Add a clue")
            iconName: "plus"
            compact: true
            onActivated: Hub.openDialog(Qt.resolvedUrl("ClueDialog.qml"), {})
        }
    }

    Paragraph {
        visible: Session.view.hiddenClues.length === 0
        text: qsTr("Clues that you write stay secret until you reveal them.")
        muted: true
    }

    Repeater {
        model: KeyedModel {
            items: Session.view.hiddenClues
        }

        HStack {
            id: clue

            required property var item

            spacing: Theme.tight

            Paragraph {
                text: Words.dotted([qsTr("Clue %1").arg(clue.item.number), clue.item.abilityName, peek.on ? clue.item.text : ""])
                muted: !peek.on
            }

            Dropdown {
                text: qsTr("Reveal")
                name: qsTr("Reveal clue %1").arg(clue.item.number)
                options: card.finders(clue.item)
                onPicked: option => Session.play({ do: "reveal-clue", clue: clue.item.number, character: option.id })
            }

            Button {
                name: qsTr("Edit clue %1").arg(clue.item.number)
                iconName: "edit"
                quiet: true
                compact: true
                onActivated: Hub.openDialog(Qt.resolvedUrl("ClueDialog.qml"), { clue: clue.item })
            }
        }
    }
}
