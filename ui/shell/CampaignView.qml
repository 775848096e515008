import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: view

    readonly property var pages: [
        { id: "table", name: qsTr("Table"), source: Qt.resolvedUrl("../pages/TablePage.qml") },
        { id: "characters", name: qsTr("Characters"), source: Hub.gameScreen("CharactersScreen") },
        { id: "journal", name: qsTr("Journal"), source: Qt.resolvedUrl("../journal/JournalPage.qml") },
        { id: "records", name: qsTr("Records"), source: Qt.resolvedUrl("../pages/RecordsPage.qml") },
        { id: "players", name: qsTr("Players"), source: Qt.resolvedUrl("../pages/PlayersPage.qml") },
        { id: "rules", name: qsTr("Rules"), source: Qt.resolvedUrl("../pages/RulesPage.qml") }
    ]

    spacing: 0

    TopBar {
        pages: view.pages
    }
    Loader {
        Layout.fillWidth: true
        visible: Session.trouble !== ""
        source: visible ? "SaveTrouble.qml" : ""
    }
    Loader {
        Layout.fillWidth: true
        Layout.fillHeight: true
        source: view.pages.find(page => page.id === Hub.page).source
    }
    Loader {
        Layout.maximumHeight: 0
        source: Hub.tableViewOpen ? "TableWindow.qml" : ""
    }

    KeepAwake {
        wanted: Preferences.keepAwake
        onUnavailable: Hub.notified(qsTr("This desktop offers no way to keep the screen awake."))
    }
    Shortcut {
        sequences: ["X", "F8"]
        context: Qt.ApplicationShortcut
        autoRepeat: false
        onActivated: Hub.pause()
    }
    Shortcut {
        sequence: "?"
        onActivated: Hub.openShared("KeysDialog", {})
    }
    Shortcut {
        sequence: "Ctrl+F"
        onActivated: Hub.openJournal("SearchDialog", {})
    }
    Shortcut {
        sequence: "Ctrl+P"
        onActivated: Hub.openJournal("ExportDialog", {})
    }
    Shortcut {
        sequence: "F1"
        onActivated: Hub.show(Hub.page === "rules" ? "table" : "rules")
    }
    Shortcut {
        sequence: "Ctrl+Y"
        onActivated: Session.play({ do: "redo" })
    }
}
