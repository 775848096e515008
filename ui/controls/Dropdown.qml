pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

MenuButton {
    id: dropdown

    required property var options

    signal picked(option: var)

    iconName: "down"
    compact: true

    menu: Menu {
        Repeater {
            model: dropdown.options

            MenuItem {
                required property var modelData

                text: modelData.label ?? modelData.name
                implicitHeight: Theme.px(32)
                onTriggered: dropdown.picked(modelData)
            }
        }
    }
}
