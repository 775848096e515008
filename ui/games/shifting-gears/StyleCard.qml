pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Card {
    id: card

    required property var racer

    Caption {
        text: qsTr("Style")
    }
    GridStack {
        columns: 2
        columnSpacing: Theme.padding
        rowSpacing: Theme.gap

        Field {
            label: qsTr("Name")
            stored: card.racer.name
            draftKey: "name/" + card.racer.id
            commitsOnReturn: true
            ideaTopic: "name"
            request: name => ({ do: "describe", racer: card.racer.id, name })
            onAccepted: Hub.releaseFocus()
            Component.onCompleted: if (!card.racer.name) focusEditor()
        }
        Repeater {
            model: [
                { id: "age", label: qsTr("Age (under 28)"), ideas: false },
                { id: "origin", label: qsTr("From"), ideas: true },
                { id: "ethnicity", label: qsTr("Ethnicity"), ideas: false },
                { id: "parents", label: qsTr("Parents"), ideas: true },
                { id: "looks", label: qsTr("Looks"), ideas: true },
                { id: "quirks", label: qsTr("Quirks"), ideas: true },
                { id: "notes", label: qsTr("Notes"), ideas: false }
            ]

            Detail {
                required property var modelData

                racer: card.racer
                detail: modelData.id
                label: modelData.label
                ideaTopic: modelData.ideas ? modelData.id : ""
            }
        }
    }
}
