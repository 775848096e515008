import QtQuick
import Glovebox

Dialog {
    id: dialog

    required property var racer
    required property var skill

    title: qsTr("Object to “%1”").arg(skill.name)
    hint: qsTr("Skills must be narrow. This one can't boost until it is rewritten, or the objection is withdrawn or dismissed.")
    onOpened: reason.focusEditor()
    buttons: ActionButton {
        id: confirm

        text: qsTr("Object")
        primary: true
        request: ({ do: "object", player: who.seat, racer: dialog.racer.id, skill: dialog.skill.id, reason: reason.text })
        onDone: {
            reason.forget()
            dialog.close()
        }
    }

    Caption {
        text: qsTr("Who objects")
    }
    SeatPicker {
        id: who

        seats: Session.table.present.filter(each => each.id !== dialog.racer.seat)
        seat: seats[0]?.id ?? dialog.racer.seat
    }
    Field {
        id: reason

        label: qsTr("Why (optional)")
        draftKey: "objection/" + dialog.skill.id
        onAccepted: confirm.activated()
    }
}
