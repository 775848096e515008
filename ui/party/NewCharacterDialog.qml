import QtQuick
import Glovebox

Dialog {
    id: dialog

    title: qsTr("Whose character?")
    hint: who.seats.length > 0 ? qsTr("The GM's characters are extras, and no budget limits them.") : qsTr("Add the players first, on the Players page.")
    onOpened: make.forceActiveFocus(Qt.TabFocusReason)

    buttons: Button {
        id: make

        text: Hub.seat(who.seat).gm ? qsTr("Make an extra") : qsTr("Make a new one")
        primary: true
        dimmed: who.seats.length === 0
        onActivated: if (Hub.beginCharacter(who.seat)) dialog.close()
    }

    SeatPicker {
        id: who

        seats: Session.table.seats.filter(each => each.presence !== "left")
        seat: (seats.find(each => !each.gm && !Session.view.characters.some(other => other.seat === each.id && other.status !== "retired")) ?? seats.find(each => each.gm) ?? seats[0])?.id ?? 0
    }
}
