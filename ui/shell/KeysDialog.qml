pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    readonly property var sharedKeys: [
        [qsTr("Space", "the key"), qsTr("Take the next step, or skip a throw")],
        ["Tab, Esc", qsTr("Move between controls; leave them")],
        ["N", qsTr("Write a note")],
        ["E", qsTr("Enter real dice")],
        ["P", qsTr("Set the place and time")],
        ["Ctrl+G", qsTr("An idea for the field that you are in")],
        ["M", qsTr("More things to do here")],
        ["O, F9", qsTr("Overrule the limit just named")],
        ["D", qsTr("Dice tray")],
        ["L", qsTr("Show or fold the log")],
        ["X, F8", qsTr("Pause (F8 works while typing)")],
        ["Ctrl+Z, Ctrl+Y", qsTr("Undo, redo")],
        ["Ctrl+1, 2, …", qsTr("Go to a page")],
        ["Ctrl+F, Ctrl+P", qsTr("Search; export or print")],
        ["F1", qsTr("The rules now in play")],
        ["Ctrl +, −, 0", qsTr("Text size")],
        ["Ctrl+N, O, W", qsTr("Start, open or close a campaign")],
        ["F10, F11", qsTr("Menu, full screen")]
    ]
    readonly property GameKeys gameKeys: loader.item as GameKeys

    title: qsTr("Keys")
    closeText: qsTr("Close")
    wantedWidth: 900

    GridStack {
        columns: 2
        columnSpacing: Theme.margin
        rowSpacing: Theme.gap

        Repeater {
            model: dialog.sharedKeys.concat(dialog.gameKeys?.keys ?? [])

            HStack {
                id: row

                required property var modelData

                Layout.preferredWidth: 1

                Label {
                    Layout.preferredWidth: Theme.px(128)
                    text: row.modelData[0]
                    strong: true
                }
                Paragraph {
                    text: row.modelData[1]
                    muted: true
                }
            }
        }
    }
    Loader {
        id: loader

        visible: false
        source: Hub.gameScreen("KeyList")
    }
}
