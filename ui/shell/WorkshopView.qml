import QtQuick
import QtQuick.Layouts
import Glovebox

// Making one character with no campaign, to take to a table as a file.
VStack {
    id: view

    readonly property var made: Session.revision >= 0 ? Reports.standings(Session).rows[0] : undefined

    function startAnother(): void {
        const game = Session.table.game
        Hub.later(() => {
            Session.close()
            Session.open(Library.workshop(game, true))
        })
    }

    spacing: 0

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Theme.px(56)
        color: Theme.panel

        HStack {
            anchors.fill: parent
            anchors.margins: Theme.gap
            spacing: Theme.gap

            Button {
                text: qsTr("Start page")
                iconName: "back"
                quiet: true
                onActivated: Hub.later(Session.close)
            }
            Label {
                Layout.fillWidth: true
                text: Session.table.title
                size: Theme.px(18)
                strong: true
            }
            Label {
                text: qsTr("Your name")
                muted: true
                size: Theme.small
            }
            Field {
                Layout.fillWidth: false
                Layout.preferredWidth: Theme.px(140)
                name: qsTr("Your name")
                stored: Session.table.seats[0].name
                maximumLines: 1
                request: name => ({ do: "rename-player", player: Session.table.seats[0].id, name })
                editor.onActiveFocusChanged: if (editor.activeFocus) Hub.later(editor.selectAll)
                onAccepted: Hub.releaseFocus()
            }
            Button {
                text: qsTr("Undo")
                tip: Session.undoName
                iconName: "undo"
                key: "Ctrl+Z"
                repeatable: true
                dimmed: !Session.undoName
                onActivated: Session.play({ do: "undo" })
            }
            Button {
                text: qsTr("Start another")
                tip: qsTr("This one goes to the trash, so save it first")
                onActivated: view.startAnother()
            }
            Button {
                text: qsTr("Save or print…")
                tip: view.made ? qsTr("Take the file to the table, or print the sheet") : qsTr("Finish the character first")
                primary: true
                dimmed: !view.made
                onActivated: view.made ? Hub.openJournal("ExportDialog", { character: view.made.id, form: "character" }) : Hub.notified(tip)
            }
        }
    }
    Loader {
        Layout.fillWidth: true
        Layout.fillHeight: true
        source: Hub.gameScreen("CharactersScreen")
    }
}
