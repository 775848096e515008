import QtQuick
import Glovebox

Dialog {
    id: dialog

    // The hidden clue to change, if this isn't a new one.
    property var clue: null
    // The JSON export holds drafts too, so this one is sealed like a clue.
    readonly property string draftKey: "clue/" + (clue?.id ?? 0)
    readonly property var heroes: Session.view.characters.filter(each => each.status === "ready" && !each.extra)

    function holders(abilityId: string): string {
        return heroes.filter(hero => hero.abilities.some(each => each.id === abilityId)).map(hero => hero.label).join(", ")
    }

    function keep(): void {
        if (!Session.play({ do: "write-clue", clue: clue?.place ?? null, ability: ability.chosen, text: words.text }))
            return
        Session.setDraft(draftKey, "")
        close()
    }

    title: qsTr("A hidden clue")
    hint: qsTr("It stays out of the log, search, the table view and every export until you reveal it.")
    onOpened: words.focusEditor()

    buttons: [
        ActionButton {
            visible: Boolean(dialog.clue)
            text: qsTr("Throw it away")
            request: ({ do: "drop-clue", clue: dialog.clue?.place ?? 0 })
            onDone: dialog.close()
        },
        Button {
            text: qsTr("Keep the clue")
            primary: true
            onActivated: dialog.keep()
        }
    ]

    Picker {
        id: ability

        label: qsTr("Found with")
        folded: true
        options: [...Session.view.abilities.filter(each => dialog.holders(each.id)), ...Session.view.abilities.filter(each => !dialog.holders(each.id))]
        wanted: dialog.clue?.ability
    }

    Paragraph {
        readonly property string able: dialog.holders(ability.chosen)

        text: able ? qsTr("Who has it: %1").arg(able) : qsTr("Nobody has this ability.")
        color: able ? Theme.muted : Theme.warning
        size: Theme.small
    }

    Field {
        id: words

        label: qsTr("What they learn")
        stored: Qt.atob(Session.draft(dialog.draftKey)) || (dialog.clue?.text ?? "")
        minimumLines: 3
        onTextChanged: if (!loading) Session.setDraft(dialog.draftKey, Qt.btoa(text))
        onAccepted: dialog.keep()
    }
}
