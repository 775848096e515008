pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// The rarer things to do in any scene, after those that the scene adds.
HStack {
    id: tools

    default property list<QtObject> entries
    // Entries that change with play, each with a name and either a `request` or a `dialog` and its `properties`.
    property var options: []
    // Puts Cut away in the menu, for a crowded row.
    property bool folded: false
    property var listed: []

    function endings(): var {
        if (!Session.table.scene)
            return []
        const abandon = { name: qsTr("Abandon the scene"), request: { do: "abandon-scene" } }
        return folded ? [{ name: cutAway.text, request: cutAway.request }, abandon] : [abandon]
    }

    function choose(option: var): void {
        if (option.dialog)
            Hub.openDialog(option.dialog, option.properties ?? {})
        else
            Hub.perform(option.request)
    }

    spacing: Theme.gap

    ActionButton {
        id: cutAway

        visible: !tools.folded
        text: qsTr("Cut away")
        hint: qsTr("Park this scene at a tense moment, and come back to it later")
        key: "A"
        request: ({ do: "cut-away" })
    }
    Button {
        id: button

        name: qsTr("More")
        key: "M"
        iconName: "more"
        onActivated: {
            // A copy, since a choice may change the options, and an item that is gone can't close its menu.
            tools.listed = tools.options.concat(tools.endings())
            menu.open()
        }

        Menu {
            id: menu

            y: -height - Theme.tight
            Component.onCompleted: Array.from(tools.entries).forEach((entry, index) => insertItem(index, entry))

            Repeater {
                model: tools.listed

                MenuItem {
                    required property var modelData

                    text: modelData.name
                    implicitHeight: Theme.px(tools.listed.length > 8 ? 32 : 38)
                    onTriggered: tools.choose(modelData)
                }
            }
        }
    }
}
