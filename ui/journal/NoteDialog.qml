import QtQuick
import QtQuick.Layouts
import Glovebox

// Writes a new note for `target`, or edits the line `note`. Closing it is what keeps the text.
Dialog {
    id: dialog

    property int note: 0
    property var target: ({})
    property int picture: 0
    property string html

    function write(more: var): bool {
        const text = source.text
        // A new note has another key once it is real.
        const draftKey = source.draftKey
        const request = note !== 0 ? { do: "edit-note", note, text } : Object.assign({ do: "note", text }, target)
        if (!Session.play(Object.assign(request, more)))
            return false
        Session.setDraft(draftKey, "")
        source.stored = text.trim()
        source.forget()
        return true
    }

    function finish(): void {
        if (source.text.trim() === source.stored)
            return
        if (source.text.trim() || note === 0 || !Session.check({ do: "edit-note", note, text: "" }).reason)
            write({})
        else if (Session.play({ do: "delete-note", note }))
            source.forget()
    }

    title: note !== 0 ? qsTr("Edit the note") : qsTr("Add a note")
    closeText: qsTr("Done")
    wantedWidth: 1080
    onOpened: {
        source.focusEditor()
        rendering.triggered()
    }
    onAboutToHide: finish()
    buttons: [
        Button {
            visible: dialog.picture !== 0
            text: qsTr("Remove the picture")
            quiet: true
            onActivated: dialog.write({ removePicture: true })
        },
        Button {
            text: dialog.picture !== 0 ? qsTr("Change the picture…") : qsTr("Add a picture…")
            iconName: "picture"
            onActivated: source.choosePicture()
        }
    ]

    HStack {
        spacing: Theme.padding

        NoteField {
            id: source

            label: qsTr("Markdown: **bold**, *italic*, - lists, > quotes. @ mentions someone.")
            name: qsTr("The note's text")
            stored: dialog.note !== 0 ? Journal.source(dialog.note) : ""
            draftKey: dialog.note !== 0 ? "note/" + dialog.note : "new-note/" + JSON.stringify(dialog.target)
            minimumLines: Math.min(18, Math.floor((Hub.stage.height - Theme.px(240)) / Theme.px(20)))
            maximumLines: 0
            enterAccepts: false
            onAccepted: dialog.close()
            onTextChanged: rendering.restart()
            onPictureGiven: path => dialog.write({ picture: path })
        }
        VStack {
            Layout.preferredWidth: 1
            spacing: Theme.tight

            Label {
                text: qsTr("Preview")
                muted: true
                size: Theme.small
            }
            Scroller {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 1
                inset: 0

                Column {
                    Layout.fillWidth: true
                    spacing: Theme.gap

                    NotePicture {
                        width: parent.width
                        picture: dialog.picture
                        tallest: Theme.px(220)
                    }
                    ProseText {
                        html: dialog.html
                        size: Theme.px(17)
                    }
                }
                Filler {}
            }
        }
    }
    Timer {
        id: rendering

        interval: 120
        onTriggered: dialog.html = Journal.preview(source.text.slice(0, 20000), Theme.seats)
    }
    Connections {
        target: Session

        // A picture makes a new note real at once, and from then on it is that note which is edited.
        function onNoted(id: int): void {
            dialog.note = id
            dialog.picture = Journal.pictureOf(id)
        }
    }
}
