import QtQuick
import Glovebox

Dialog {
    id: dialog

    title: qsTr("Start a fight")
    wantedWidth: 720
    onOpened: start.forceActiveFocus(Qt.TabFocusReason)

    buttons: ActionButton {
        id: start

        text: qsTr("Declare spends")
        primary: true
        request: ({ do: "start-fight", foe: foe.chosen, objective: objective.chosen, characters: fighters.chosen, waive: waiver.on, modifier: adjustment.within })
        onDone: dialog.close()
    }

    HStack {
        Picker {
            id: foe

            label: qsTr("Foe")
            folded: true
            options: Session.view.foes
        }

        Amount {
            id: adjustment

            label: qsTr("Change to the Difficulty")
            text: Words.signed(within)
            lowest: -10
            highest: 10
        }
    }

    Paragraph {
        text: foe.choice.about
        muted: true
    }

    Picker {
        id: objective

        label: qsTr("Objective")
        options: Session.view.objectives
    }

    Caption {
        text: qsTr("Who fights")
    }

    PartyPicker {
        id: fighters

        options: Session.view.characters.filter(each => each.status === "ready")
    }

    Toggle {
        id: waiver

        visible: fighters.options.some(each => !each.extra && !fighters.chosen.includes(each.id))
        text: qsTr("Waive the −1 Fighting and +1 Toll for each who stays out")
        onActivated: on = !on
    }
}
