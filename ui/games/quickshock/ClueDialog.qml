import QtQuick
import Glovebox

Dialog {
    id: dialog

    // The hidden clue to change, if this isn't a new one.
    property var clue: null

    function keep(): void {
        if (!Session.play({ do: "write-clue", clue: clue?.number ?? null, ability: ability.chosen, text: words.text }))
            return
        words.forget()
        close()
    }

    title: qsTr("A hidden clue")
    hint: qsTr("It stays out of the log, search, the table view and the story's exports until you reveal it.")
    onOpened: words.focusEditor()

    buttons: [
        ActionButton {
            visible: Boolean(dialog.clue)
            text: qsTr("Throw it away")
            request: ({ do: "drop-clue", clue: dialog.clue?.number ?? 0 })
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
        options: Session.view.abilities
        wanted: dialog.clue?.ability
    }

    Field {
        id: words

        label: qsTr("What they learn")
        stored: dialog.clue?.text ?? ""
        draftKey: "clue/" + (dialog.clue?.id ?? 0)
        minimumLines: 3
        onAccepted: dialog.keep()
    }
}
