import QtQuick
import Glovebox

Dialog {
    id: dialog

    title: qsTr("Rename the scenario")
    onOpened: called.focusEditor()

    buttons: ActionButton {
        id: confirm

        text: qsTr("Rename")
        primary: true
        request: ({ do: "rename-scenario", title: called.text })
        onDone: dialog.close()
    }

    Field {
        id: called

        label: qsTr("New title")
        placeholder: Session.view.scenario
        onAccepted: confirm.activated()
    }
}
