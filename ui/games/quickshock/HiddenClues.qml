pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The GM's clues. Their words stay covered until asked for, since players may be looking at this screen too.
Card {
    id: card

    required property var heroes

    function reveal(clue: var, finder: var): void {
        Hub.releaseFocus()
        Session.play({ do: "reveal-clue", clue: clue.place, character: finder.id })
    }

    onVisibleChanged: peek.on = false

    HStack {
        Caption {
            Layout.fillWidth: true
            text: qsTr("The GM's clues")
        }

        Toggle {
            id: peek

            visible: Session.view.hiddenClues.length > 0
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
            readonly property var able: card.heroes.filter(hero => hero.abilities.some(each => each.id === item.ability))

            spacing: Theme.tight

            Paragraph {
                text: Words.dotted([qsTr("Clue %1").arg(clue.item.number), clue.item.abilityName, clue.able.length === 0 ? qsTr("nobody has it") : "", peek.on ? clue.item.text : ""])
                muted: !peek.on
            }

            Button {
                visible: clue.able.length === 1
                text: qsTr("Reveal")
                name: qsTr("Reveal clue %1").arg(clue.item.number)
                tip: qsTr("Reveal it to %1").arg(clue.able[0]?.label ?? "")
                compact: true
                onActivated: card.reveal(clue.item, clue.able[0])
            }

            Dropdown {
                visible: clue.able.length !== 1
                text: qsTr("Reveal")
                name: qsTr("Reveal clue %1").arg(clue.item.number)
                options: clue.able.length > 0 ? clue.able : card.heroes
                onPicked: option => card.reveal(clue.item, option)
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
