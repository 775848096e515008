pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Dialog {
    id: dialog

    readonly property var characters: Journal.cast().filter(member => member.kind === "character")

    function end(): void {
        const all = characters.map((character, index) => fields.itemAt(index) as Field)
        if (!Session.play({ do: "end-campaign", epilogues: characters.map((character, index) => ({ character: character.id, text: all[index].text })) }))
            return
        all.forEach(field => field.forget())
        close()
        Hub.storyFilter = {}
        Hub.readFrom(Journal.nearTheEnd())
    }

    title: qsTr("Where do they end up?")
    hint: qsTr("Give each character an epilogue, or leave it unsaid. You can undo the ending, or simply play on.")
    wantedWidth: 760
    onOpened: (fields.itemAt(0) as Field)?.focusEditor()
    buttons: Button {
        text: qsTr("End the campaign")
        primary: true
        onActivated: dialog.end()
    }

    Repeater {
        id: fields

        model: dialog.characters

        Field {
            required property var modelData

            label: qsTr("What became of %1").arg(modelData.name)
            draftKey: "epilogue/" + modelData.id
            minimumLines: 2
            enterAccepts: false
        }
    }
}
