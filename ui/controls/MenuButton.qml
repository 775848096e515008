import QtQuick
import Glovebox

// A button whose menu is made only when it is first wanted.
Button {
    id: button

    property Component menu
    property Menu made: null
    property bool openedByKeyboard: false

    iconName: "more"
    onActivated: {
        openedByKeyboard = activeFocus
        made = made ?? menu.createObject(button) as Menu
        const above = mapToItem(null, 0, 0).y > Hub.stage.height * 0.6
        made.popup(0, above ? -made.implicitHeight - Theme.tight : height + Theme.tight)
    }
}
