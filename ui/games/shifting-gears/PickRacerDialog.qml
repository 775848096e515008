pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Plays an action for one of those still in the race.
Dialog {
    id: dialog

    required property string action

    function pick(racer: int): void {
        const request = { do: action, racer }
        close()
        Session.play(request)
    }

    Repeater {
        model: Session.view.race.lanes.filter(lane => !lane.out)

        Button {
            required property var modelData
            required property int index

            Layout.fillWidth: true
            text: modelData.label
            key: index + 1
            tint: Theme.seat(modelData.colour)
            onActivated: dialog.pick(modelData.id)
        }
    }
}
