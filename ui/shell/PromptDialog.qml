import QtQuick
import Glovebox

// Asks for one line of text and hands it to `commit`, which says whether it was taken.
Dialog {
    id: dialog

    required property var commit
    required property string confirmText
    property alias stored: field.stored
    property alias draftKey: field.draftKey
    property alias ideaTopic: field.ideaTopic

    function save(): void {
        if (!commit.call(null, field.text))
            return
        field.forget()
        close()
    }

    onOpened: {
        field.focusEditor()
        field.editor.selectAll()
    }
    buttons: Button {
        text: dialog.confirmText
        primary: true
        onActivated: dialog.save()
    }

    Field {
        id: field

        name: dialog.title
        onAccepted: dialog.save()
    }
}
