import QtQuick
import Glovebox

Dialog {
    id: dialog

    property var scene: Session.table.scene

    function save(): void {
        if (!Session.play({ do: "describe-scene", scene: scene.number, place: place.text, time: time.text, flashback: flashback.on }))
            return
        place.forget()
        time.forget()
        close()
    }

    title: qsTr("Where and when?")
    onOpened: place.focusEditor()
    buttons: Button {
        text: qsTr("Set the scene")
        primary: true
        onActivated: dialog.save()
    }

    Field {
        id: place

        label: qsTr("Place")
        stored: dialog.scene.place
        draftKey: "place/" + dialog.scene.number
        onAccepted: time.focusEditor()
    }
    Field {
        id: time

        label: qsTr("Time")
        stored: dialog.scene.time
        draftKey: "time/" + dialog.scene.number
        onAccepted: dialog.save()
    }
    Toggle {
        id: flashback

        text: qsTr("This scene is a flashback")
        on: dialog.scene.flashback
        onActivated: on = !on
    }
}
