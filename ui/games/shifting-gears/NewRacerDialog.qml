import QtQuick
import Glovebox

Dialog {
    id: dialog

    function begin(paper: bool): void {
        if (!Session.play({ do: "new-racer", player: who.seat, paper }))
            return
        Hub.showCharacter(Session.view.racers[Session.view.racers.length - 1].id)
        close()
    }

    title: qsTr("Whose racer?")
    hint: who.seats.length > 0 ? qsTr("A player races one at a time, but can have the next one drafted.") : qsTr("Add the players first, on the Players page.")
    buttons: [
        Button {
            text: qsTr("Enter one from paper")
            enabled: who.seat > 0
            onActivated: dialog.begin(true)
        },
        Button {
            text: qsTr("Make a new one")
            enabled: who.seat > 0
            primary: true
            onActivated: dialog.begin(false)
        }
    ]

    SeatPicker {
        id: who

        seats: Session.table.seats.filter(each => each.presence !== "left")
        seat: (seats.find(each => !Session.view.racers.some(racer => racer.seat === each.id && racer.status !== "retired")) ?? seats[0])?.id ?? 0
    }
}
