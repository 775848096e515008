import QtQuick
import Glovebox

// Asks for one number, and plays the action that `request` makes of it.
Dialog {
    id: dialog

    required property var request
    required property string label
    property string usual: "1"

    function confirm(): void {
        if (Hub.perform(request.call(null, field.text)))
            close()
    }

    onOpened: {
        field.focusEditor()
        field.editor.selectAll()
    }

    buttons: Button {
        text: qsTr("Confirm")
        primary: true
        onActivated: dialog.confirm()
    }

    Field {
        id: field

        label: dialog.label
        stored: dialog.usual
        onAccepted: dialog.confirm()
    }
}
