import QtQuick
import Glovebox

Dialog {
    id: dialog

    title: qsTr("A new mission")
    hint: qsTr("Everyone comes home to Nexus. The map and the Stack are cleared, and the deck is shuffled.")
    onOpened: called.focusEditor()

    buttons: ActionButton {
        id: confirm

        text: qsTr("Begin")
        primary: true
        request: ({ do: "start-mission", name: called.text.trim() || called.placeholder })
        onDone: dialog.close()
    }

    Field {
        id: called

        label: qsTr("Name of the mission")
        placeholder: qsTr("An unnamed mission")
        onAccepted: confirm.activated()
    }
}
