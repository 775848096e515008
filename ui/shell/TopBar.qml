pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Rectangle {
    id: bar

    required property var pages
    readonly property bool narrow: width < Theme.px(1180)

    Layout.fillWidth: true
    implicitHeight: Theme.px(56)
    color: Theme.panel

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.divider
    }
    HStack {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(10)
        anchors.rightMargin: Theme.space
        spacing: Theme.px(6)

        Label {
            Layout.fillWidth: true
            Layout.maximumWidth: Math.min(Math.ceil(implicitWidth), Theme.px(260))
            Layout.leftMargin: Theme.px(14)
            Layout.rightMargin: Theme.space
            text: Session.table.title
            size: Theme.px(18)
            strong: true
        }
        Repeater {
            model: bar.pages

            Pressable {
                id: tab

                required property var modelData
                required property int index
                readonly property bool current: Hub.page === modelData.id

                Layout.fillHeight: true
                implicitWidth: implicitContentWidth + 2 * horizontalPadding
                horizontalPadding: Theme.px(bar.narrow ? 7 : 13)
                text: modelData.name
                key: "Ctrl+" + (index + 1)
                repeatable: true
                Accessible.role: Accessible.PageTab
                Accessible.checked: current
                onActivated: Hub.show(modelData.id)
                contentItem: Label {
                    text: tab.text
                    muted: !tab.current && !tab.hovered
                    verticalAlignment: Text.AlignVCenter
                    Accessible.ignored: true
                }

                Rectangle {
                    anchors.bottom: parent.bottom
                    width: parent.width
                    height: 3
                    visible: tab.current
                    color: Theme.accent
                }
            }
        }
        Spacer {}
        Label {
            Layout.rightMargin: Theme.tight
            visible: !bar.narrow
            text: Session.trouble ? qsTr("Not saving") : qsTr("Saved")
            color: Session.trouble ? Theme.warning : Theme.muted
        }
        Button {
            name: qsTr("Undo")
            text: name
            tip: Session.undoName ? qsTr("Undo: %1").arg(Session.undoName) : qsTr("There is nothing to undo.")
            key: "Ctrl+Z"
            iconName: "undo"
            repeatable: true
            dimmed: !Session.undoName
            onActivated: Session.play({ do: "undo" })
        }
        Button {
            name: qsTr("Redo")
            tip: Session.redoName ? qsTr("Redo: %1").arg(Session.redoName) : qsTr("There is nothing to redo.")
            key: "Ctrl+Shift+Z"
            iconName: "redo"
            repeatable: true
            dimmed: !Session.redoName
            onActivated: Session.play({ do: "redo" })
        }
        Button {
            name: qsTr("Dice tray")
            key: "D"
            iconName: "dice"
            onActivated: Hub.openShared("DiceTrayDialog", {})
        }
        Button {
            name: qsTr("Pause")
            text: bar.narrow ? "" : name
            tip: qsTr("Pause the game. Nobody is named, and nothing is logged. · X")
            iconName: "pause"
            onActivated: Hub.pause()
        }
        MenuButton {
            name: qsTr("Menu")
            key: "F10"
            iconName: "menu"
            menu: Menu {
                MenuItem {
                    text: qsTr("Search")
                    key: "Ctrl+F"
                    onTriggered: Hub.openJournal("SearchDialog", {})
                }
                MenuItem {
                    text: qsTr("Export or print…")
                    key: "Ctrl+P"
                    onTriggered: Hub.openJournal("ExportDialog", {})
                }
                MenuItem {
                    text: qsTr("Recap, and start an evening…")
                    onTriggered: Hub.openJournal("RecapDialog", {})
                }
                MenuItem {
                    text: Hub.tableViewOpen ? qsTr("Close the table view") : qsTr("Table view for a second screen")
                    onTriggered: Hub.tableViewOpen = !Hub.tableViewOpen
                }
                MenuItem {
                    text: qsTr("Full screen")
                    key: "F11"
                    onTriggered: Hub.fullScreenToggled()
                }
                MenuItem {
                    text: qsTr("Display and dice…")
                    onTriggered: Hub.openShared("SettingsDialog", {})
                }
                MenuItem {
                    text: qsTr("Keys")
                    key: "?"
                    onTriggered: Hub.openShared("KeysDialog", {})
                }
                MenuItem {
                    text: qsTr("About Glovebox")
                    onTriggered: Hub.openShared("AboutDialog", {})
                }
                MenuItem {
                    text: qsTr("End the campaign…")
                    offered: !Session.table.ended
                    onTriggered: {
                        const reason = Session.check({ do: "end-campaign", epilogues: [] }).reason
                        if (reason)
                            Hub.notified(reason)
                        else
                            Hub.openJournal("EndingDialog", {})
                    }
                }
                MenuItem {
                    text: qsTr("Close the campaign")
                    key: "Ctrl+W"
                    onTriggered: Hub.later(Session.close)
                }
            }
        }
    }
}
