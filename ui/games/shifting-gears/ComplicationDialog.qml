import QtQuick
import Glovebox

Dialog {
    id: dialog

    readonly property var race: Session.view.race
    readonly property var lanes: race.lanes.filter(lane => !lane.out)
    readonly property var leader: lanes.reduce((best, lane) => lane.points > best.points ? lane : best, lanes[0])
    readonly property var request: ({ do: "complicate", player: who.seat, against: whom.seat || null, text: story.text })

    title: qsTr("Add a complication")
    hint: Words.fill(qsTr("Traffic, police, weather, a fault. Whoever it hits rolls %1 fewer dice in round %2."), [race.complicationDice, race.round + 1])
    wantedWidth: 640
    onOpened: story.focusEditor()
    buttons: [
        Button {
            text: qsTr("Give me trouble")
            iconName: "idea"
            repeatable: true
            onActivated: story.suggest()
        },
        ActionButton {
            id: confirm

            text: qsTr("Complicate")
            primary: true
            request: dialog.request
        }
    ]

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
    Field {
        id: story

        label: qsTr("What happens (optional)")
        draftKey: "complication"
        minimumLines: 2
        ideaTopic: "race-trouble"
        ideaCharacter: whom.seat || (dialog.leader?.id ?? 0)
        onAccepted: confirm.activated()
    }
    Paragraph {
        visible: text !== ""
        text: confirm.verdict.reason
        color: Theme.warning
    }
    Connections {
        target: Session

        function onTold(): void {
            story.forget()
            dialog.close()
        }
    }
}
