pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

MenuButton {
    id: button

    required property var line

    function play(request: var): void {
        const whole = Object.assign({ note: line.id }, request)
        Hub.later(() => Session.play(whole))
    }

    name: qsTr("More for the note “%1”").arg(Words.unmarked(line.prose).trim().slice(0, 30))
    quiet: true
    compact: true
    menu: Menu {
        MenuItem {
            text: qsTr("Edit…")
            onTriggered: Hub.openJournal("NoteDialog", { note: button.line.id, picture: button.line.picture })
        }
        MenuItem {
            text: qsTr("Move up")
            offered: button.line.isNote
            onTriggered: button.play({ do: "move-note", direction: "up" })
        }
        MenuItem {
            text: qsTr("Move down")
            offered: button.line.isNote
            onTriggered: button.play({ do: "move-note", direction: "down" })
        }
        MenuItem {
            text: qsTr("Move to another scene…")
            offered: button.line.isNote
            onTriggered: Hub.openJournal("MoveDialog", { note: button.line.id })
        }
        MenuItem {
            text: qsTr("Delete")
            offered: button.line.isNote
            onTriggered: button.play({ do: "delete-note" })
        }
        MenuItem {
            text: qsTr("Erase for good…")
            onTriggered: Hub.openJournal("EraseDialog", { target: { note: button.line.id } })
        }
    }
}
