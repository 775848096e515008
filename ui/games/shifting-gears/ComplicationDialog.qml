import QtQuick
import Glovebox

TroubleDialog {
    id: dialog

    readonly property var race: Session.view.race
    readonly property var lanes: race.lanes.filter(lane => !lane.out)
    readonly property var leader: lanes.reduce((best, lane) => lane.points > best.points ? lane : best, lanes[0])

    title: qsTr("Add a complication")
    hint: Words.fill(qsTr("Traffic, police, weather, a fault. Whoever it hits rolls %1 fewer dice in round %2."), [race.complicationDice, race.round + 1])
    request: ({ do: "complicate", player: who.seat, against: whom.seat || null })
    confirmText: qsTr("Complicate")
    ideaTopic: "race-trouble"
    ideaCharacter: whom.seat || (leader?.id ?? 0)

    Caption {
        text: qsTr("Who says so")
    }
    SeatPicker {
        id: who

        Component.onCompleted: {
            const free = seats.filter(each => !Session.check({ do: "complicate", player: each.id }).reason)
            seat = (free.find(each => each.id !== dialog.leader?.seat) ?? free[0] ?? seats[0])?.id ?? 0
        }
    }
    Caption {
        text: qsTr("Against")
    }
    SeatPicker {
        id: whom

        seats: [{ id: 0, name: qsTr("The whole field"), colour: -1 }, ...dialog.lanes.map(lane => ({ id: lane.id, name: lane.label, colour: lane.colour }))]
        seat: dialog.leader?.id ?? 0
    }
}
