import QtQuick
import Glovebox

Dialog {
    id: dialog

    title: qsTr("What lies ahead?")
    onOpened: leg.focusEditor()

    buttons: ActionButton {
        id: add

        text: qsTr("Add the leg")
        primary: true
        request: ({ do: "add-leg", name: leg.text, difficulty: difficulty.within, successes: successes.within, terrain: terrain.text, penalty: terrain.text ? penalty.within : null })
        onDone: dialog.close()
    }

    Field {
        id: leg

        label: qsTr("The next stretch")
        onAccepted: add.activated()
    }

    Amount {
        id: difficulty

        label: qsTr("Difficulty")
        value: 6
        lowest: 2
        highest: 10
    }

    Amount {
        id: successes

        label: qsTr("Successes")
        value: 3
        lowest: 1
    }

    Field {
        id: terrain

        label: qsTr("Terrain, if it is rough")
    }

    Amount {
        id: penalty

        visible: terrain.text !== ""
        label: qsTr("Penalty")
        value: 1
        highest: 5
    }
}
