import QtQuick
import Glovebox

// The rarer things to do in any scene, after those that the scene adds.
HStack {
    id: tools

    default property list<QtObject> entries

    spacing: Theme.gap

    ActionButton {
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
        onActivated: menu.open()

        Menu {
            id: menu

            y: -height - Theme.tight
            Component.onCompleted: Array.from(tools.entries).forEach((entry, index) => insertItem(index, entry))

            MenuItem {
                text: qsTr("Abandon the scene")
                request: ({ do: "abandon-scene" })
            }
        }
    }
}
