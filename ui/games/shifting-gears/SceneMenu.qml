import QtQuick
import QtQuick.Layouts
import Glovebox

// The rarer things to do in any scene, after those that the scene adds.
RowLayout {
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
        onActivated: menu.popup(0, -menu.implicitHeight - Theme.tight)

        Menu {
            id: menu

            Component.onCompleted: Array.from(tools.entries).forEach((entry, index) => insertItem(index, entry))

            MenuItem {
                text: qsTr("Abandon the scene")
                request: ({ do: "abandon-scene" })
            }
        }
    }
}
