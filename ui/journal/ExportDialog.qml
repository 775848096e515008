pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Dialog {
    id: dialog

    // A character, to offer their sheet first.
    property int character: 0
    property bool letter: Transfer.usesLetter
    readonly property var characters: Journal.cast().filter(member => member.kind === "character")
    readonly property var forms: [
        { id: "book", ending: "pdf", name: qsTr("Book"), about: qsTr("The story as a typeset PDF") },
        { id: "page", ending: "html", name: qsTr("Web page"), about: qsTr("One file, with its pictures inside") },
        { id: "markdown", ending: "md", name: qsTr("Markdown"), about: qsTr("For Obsidian or GitHub") },
        { id: "data", ending: "json", name: qsTr("Everything"), about: qsTr("JSON that Glovebox can import") },
        { id: "sheet", ending: "pdf", name: qsTr("Character sheet"), about: qsTr("One page, filled in or blank") },
        { id: "character", ending: "json", name: qsTr("Character file"), about: qsTr("To bring to another campaign") }
    ]
    property string form: character !== 0 ? "sheet" : "book"
    readonly property var chosen: forms.find(each => each.id === form)
    readonly property bool personal: form === "sheet" || form === "character"
    readonly property var choices: ({ letter, character: personal ? who.seat : 0, blank: form === "sheet" && who.seat === 0 })

    function save(): void {
        const name = personal ? who.seats.find(each => each.id === who.seat).name : Session.table.title
        DesktopDialogs.chooseNewFile(chosen.name, name, chosen.ending, Hub.exporter(choices))
        close()
    }

    title: qsTr("Export or print")
    wantedWidth: 820
    onFormChanged: if (form === "character" && who.seat === 0) who.seat = characters[0]?.id ?? 0
    buttons: [
        Button {
            visible: dialog.chosen.ending === "pdf"
            text: qsTr("Print…")
            onActivated: {
                Transfer.printFrom(Session.path, dialog.choices)
                dialog.close()
            }
        },
        Button {
            text: qsTr("Save as…")
            primary: true
            enabled: dialog.form !== "character" || who.seat !== 0
            onActivated: dialog.save()
        }
    ]

    GridStack {
        columns: 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: dialog.forms

            TitledChoice {
                required property var modelData

                text: modelData.name
                about: modelData.about
                selected: modelData.id === dialog.form
                onActivated: dialog.form = modelData.id
            }
        }
    }
    SeatPicker {
        id: who

        visible: dialog.personal
        seats: dialog.characters.concat(dialog.form === "sheet" ? [{ id: 0, name: qsTr("Blank"), colour: -1 }] : [])
        seat: dialog.character || (dialog.characters[0]?.id ?? 0)
    }
    HStack {
        opacity: dialog.chosen.ending === "pdf" ? 1 : 0.4
        spacing: Theme.px(6)

        Label {
            text: qsTr("Paper")
            muted: true
        }
        Chip {
            text: qsTr("A4")
            selected: !dialog.letter
            onActivated: dialog.letter = false
        }
        Chip {
            text: qsTr("Letter")
            selected: dialog.letter
            onActivated: dialog.letter = true
        }
    }
}
