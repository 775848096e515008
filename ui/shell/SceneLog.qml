pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Sidebar {
    id: log

    function writeNote(): void {
        note.focusEditor()
    }

    signal folded

    VStack {
        anchors.fill: parent
        anchors.margins: Theme.padding
        anchors.topMargin: Theme.px(10)
        spacing: Theme.gap

        HStack {
            Caption {
                Layout.fillWidth: true
                text: Session.table.scene ? qsTr("Scene log") : qsTr("Lately")
            }
            Button {
                name: qsTr("Add a picture")
                tip: name
                iconName: "picture"
                quiet: true
                compact: true
                onActivated: note.choosePicture()
            }
            Button {
                name: qsTr("Fold the log away")
                key: "L"
                iconName: "log"
                quiet: true
                compact: true
                onActivated: log.folded()
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -Theme.space
            clip: true

            Paragraph {
                width: parent.width - Theme.space
                visible: lines.count === 0
                text: qsTr("What the dice do is written here by itself. Add the story in the box below whenever you like.")
                muted: true
            }
            List {
                id: lines

                width: parent.width
                height: parent.height
                // Newest at the bottom, and a short log starts at the top.
                y: Math.min(0, contentHeight - height)
                verticalLayoutDirection: ListView.BottomToTop
                spacing: Theme.space
                name: qsTr("Scene log")
                onHeightChanged: Hub.later(lines.positionViewAtBeginning)
                model: LogModel {
                    seatColours: Theme.seats
                    session: Session
                }
                delegate: LineBody {
                    required property var item

                    line: item.line
                    width: lines.width - Theme.space
                }
            }
        }
        NoteField {
            id: note

            Layout.fillHeight: false
            name: qsTr("Note")
            placeholder: editor.activeFocus ? qsTr("@ mentions someone\nEsc: back to the game") : qsTr("What happens?\n@ mentions someone")
            draftKey: "note"
            minimumLines: 2
            request: text => ({ do: "note", text })
            onPictureGiven: picture => { if (Session.play({ do: "note", text, picture })) forget() }
            onAcceptedEmpty: Hub.releaseFocus()
        }
    }
    Connections {
        target: Session

        function onChanged(): void {
            Hub.later(lines.positionViewAtBeginning)
        }
    }
}
