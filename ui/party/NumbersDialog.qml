pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Dialog {
    id: dialog

    required property int characterId
    required property var numbersOf
    readonly property var character: Session.view.characters.find(each => each.id === characterId)

    title: qsTr("Correct %1's numbers").arg(character.label)
    hint: qsTr("The table outranks the app. Each correction is logged and can be undone.")
    closeText: qsTr("Done")

    Repeater {
        model: KeyedModel {
            items: dialog.numbersOf.call(null, dialog.character)
        }

        Correction {
            required property var item

            name: item.name
            value: item.value
            request: to => ({ do: "correct", character: dialog.characterId, what: item.id, to })
        }
    }
}
