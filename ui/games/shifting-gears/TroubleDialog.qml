import QtQuick
import Glovebox

// Asks what goes wrong, below whatever else the request needs.
Dialog {
    id: dialog

    default property alias choices: choiceStack.data
    // The action, without its text.
    required property var request
    property alias confirmText: confirm.text
    property alias ideaTopic: story.ideaTopic
    property alias ideaCharacter: story.ideaCharacter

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

            primary: true
            request: Object.assign({ text: story.text }, dialog.request)
        }
    ]

    VStack {
        id: choiceStack

        spacing: Theme.space
    }
    NoteField {
        id: story

        label: qsTr("What happens (optional)")
        draftKey: "complication"
        minimumLines: 2
        takesPictures: false
        onAccepted: confirm.activated()
    }
    Paragraph {
        visible: text !== ""
        text: confirm.verdict.reason
        color: Theme.warning
    }
    Connections {
        target: Session

        function onTold(text: string, action: string): void {
            // A new name, made while typing.
            if (action === "add-cast")
                return
            story.forget()
            dialog.close()
        }
    }
}
