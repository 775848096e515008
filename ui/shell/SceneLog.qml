pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic as Basic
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
            ListView {
                id: lines

                width: parent.width
                height: parent.height
                // Newest at the bottom, and a short log starts at the top.
                y: Math.min(0, contentHeight - height)
                verticalLayoutDirection: ListView.BottomToTop
                boundsBehavior: Flickable.StopAtBounds
                spacing: Theme.space
                Accessible.role: Accessible.List
                Accessible.name: qsTr("Scene log")
                Basic.ScrollBar.vertical: ScrollBar {}
                model: LogModel {
                    seatColours: Theme.seats
                    session: Session
                }
                delegate: LogLine {
                    width: lines.width - Theme.space
                }
            }
        }
        Field {
            id: note

            Layout.fillHeight: false
            name: qsTr("Note")
            placeholder: qsTr("What happens?")
            draftKey: "note"
            minimumLines: 2
            commitsOnLeaving: false
            request: text => ({ do: "note", text })
            onAccepted: if (!text) Hub.releaseFocus()
        }
    }
    Connections {
        target: Session

        function onChanged(): void {
            Hub.later(lines.positionViewAtBeginning)
        }
    }
}
