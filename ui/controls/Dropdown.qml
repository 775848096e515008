pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

MenuButton {
    id: dropdown

    required property var options

    signal picked(option: var)

    // The choice may change the options, and an item that is gone can't close its menu.
    function pick(option: var): void {
        made.close()
        if (openedByKeyboard)
            forceActiveFocus(Qt.TabFocusReason)
        picked(option)
    }

    iconName: "down"
    compact: true

    menu: Menu {
        Repeater {
            model: dropdown.options

            MenuItem {
                required property var modelData

                text: modelData.label ?? modelData.name
                implicitHeight: Theme.px(32)
                onTriggered: dropdown.pick(modelData)
            }
        }
    }
}
