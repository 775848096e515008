import QtQuick
import Glovebox

Dialog {
    id: dialog

    title: qsTr("Who is fighting?")
    hint: qsTr("Others can join later.")
    onOpened: start.forceActiveFocus(Qt.TabFocusReason)

    buttons: [
        NewExtraButton {
            onLeaving: dialog.close()
        },
        ActionButton {
            id: start

            text: qsTr("Fight")
            primary: true
            request: ({ do: "start-fight", characters: fighters.chosen })
            onDone: dialog.close()
        }
    ]

    PartyPicker {
        id: fighters

        options: Session.view.characters.filter(each => each.status === "ready")
        chosen: options.filter(each => each.hitPoints > 0).map(each => each.id)
    }
}
