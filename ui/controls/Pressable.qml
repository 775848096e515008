import QtQuick
import QtQuick.Controls.Basic as Basic
import Glovebox

// What all buttons share: one activation for a double click, a key, a tip, and a visible focus.
Basic.AbstractButton {
    id: button

    property string key
    property string tip
    property string name: text
    property bool selected: false
    // Lets quick clicks count one each, as on a stepper.
    property bool repeatable: false
    property bool keepsFocus: false
    // A tip has done its work once the button is used, until the pointer or the keyboard comes back.
    property bool tipSpent: false

    signal activated

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: name
    Accessible.description: tip
    Accessible.onPressAction: activated()
    Accessible.onToggleAction: activated()
    // Qt tells a screen reader of these two, whatever Accessible says. Only the owner changes what is selected.
    checkable: Accessible.role === Accessible.RadioButton || Accessible.role === Accessible.CheckBox
    checked: checkable && selected
    onToggled: checked = Qt.binding(() => checkable && selected)
    Keys.onReturnPressed: activated()
    Keys.onEnterPressed: activated()
    onActiveFocusChanged: if (visualFocus) Hub.reveal(button)
    onActivated: tipSpent = true
    onHoveredChanged: if (hovered) tipSpent = false
    onVisualFocusChanged: if (visualFocus) tipSpent = false
    onClicked: {
        if (InputGuard.echo && !repeatable)
            return
        // Taking the focus from a text field commits it, and gives Space back to the next step.
        // In a dialog the field commits but keeps the keyboard.
        if (!activeFocus && !keepsFocus) {
            if (Hub.inDialog)
                Hub.dialogButtonPressed()
            else
                Hub.releaseFocus()
        }
        activated()
    }

    FocusRing {
        visible: button.activeFocus
    }

    Loader {
        anchors.fill: parent
        active: !button.tipSpent && (button.hovered || button.visualFocus) && (button.tip !== "" || button.key !== "")
        source: "Tip.qml"
        onLoaded: (item as Tip).text = Qt.binding(() => Words.dotted([button.tip || button.name, button.key]))
    }

    Shortcut {
        sequence: button.key
        enabled: button.key !== "" && button.visible && button.enabled
        autoRepeat: false
        onActivated: button.activated()
    }
}
