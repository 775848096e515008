pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Card {
    id: card

    required property var character
    required property string heading
    // Each has the detail's id, a name, and maybe a topic of ideas.
    required property var details
    property bool named: false

    Caption {
        text: card.heading
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.space
        rowSpacing: Theme.gap

        Field {
            visible: card.named
            label: qsTr("Name")
            stored: card.character.name
            draftKey: card.named ? "name/" + card.character.id : ""
            commitsOnReturn: true
            ideaTopic: "name"
            request: name => ({ do: "describe", character: card.character.id, name })
            onAccepted: editor.nextItemInFocusChain().forceActiveFocus()
            Component.onCompleted: if (card.named && !card.character.name) focusEditor()
        }

        Repeater {
            model: card.details

            DetailField {
                required property var modelData

                character: card.character
                detail: modelData.id
                label: modelData.name
                ideaTopic: modelData.ideas ?? ""
            }
        }
    }
}
