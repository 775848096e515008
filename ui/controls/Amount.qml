import QtQuick
import QtQuick.Layouts
import Glovebox

// A number that belongs to the screen until an action uses it.
HStack {
    id: amount

    required property string label
    property int value: 0
    property alias lowest: stepper.lowest
    property alias highest: stepper.highest
    property alias text: stepper.text
    property int labelWidth: Theme.px(84)
    readonly property int within: Math.max(lowest, Math.min(highest, value))

    Layout.fillWidth: false
    spacing: Theme.gap

    Label {
        Layout.minimumWidth: Math.max(implicitWidth, amount.labelWidth)
        text: amount.label
        muted: true
        size: Theme.small
    }

    Stepper {
        id: stepper

        name: amount.label
        value: amount.within
        onStepped: to => amount.value = to
    }
}
