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

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.padding
        anchors.topMargin: Theme.px(10)
        spacing: Theme.gap

        RowLayout {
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

            Paragraph {
                width: parent.width
                visible: lines.count === 0
                text: qsTr("What the dice do is written here by itself. Add the story in the box below whenever you like.")
                muted: true
            }
            ListView {
                id: lines

                width: parent.width + Theme.space
                height: parent.height
                // Newest at the bottom, and a short log starts at the top.
                bottomMargin: Math.max(0, height - contentHeight)
                verticalLayoutDirection: ListView.BottomToTop
                boundsBehavior: Flickable.StopAtBounds
                spacing: Theme.space
                clip: true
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
            Qt.callLater(lines.positionViewAtBeginning)
        }
    }
}
