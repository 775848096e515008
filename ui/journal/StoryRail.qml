pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: rail

    readonly property var choices: Session.revision >= 0 ? Journal.filters() : null

    function narrow(by: string, choice: var): void {
        Hub.storyFilter = Object.assign({}, Hub.storyFilter, { [by]: choice })
        Hub.storyFrom = 0
    }

    spacing: Theme.gap

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tight

        Repeater {
            model: [{ id: "members", all: qsTr("Everyone") }, { id: "kinds", all: qsTr("All scenes") }, { id: "evenings", all: qsTr("All evenings") }]

            MenuButton {
                id: button

                required property var modelData
                readonly property var chosen: Hub.storyFilter[modelData.id]

                width: Math.min(implicitWidth, rail.width)
                text: chosen?.name ?? modelData.all
                iconName: "down"
                compact: true
                primary: Boolean(chosen)
                menu: Menu {
                    MenuItem {
                        text: button.modelData.all
                        onTriggered: rail.narrow(button.modelData.id, null)
                    }
                    Repeater {
                        model: rail.choices[button.modelData.id]

                        MenuItem {
                            required property var modelData

                            text: modelData.name
                            onTriggered: rail.narrow(button.modelData.id, { name: modelData.name, tag: modelData.tag })
                        }
                    }
                }
            }
        }
    }
    ContentsList {
        filter: Hub.storyTags
        onPicked: place => Hub.readFrom(place)
    }
}
