import QtQuick
import QtQuick.Layouts
import Glovebox

// Shows a number and asks for its neighbours; whoever owns the number changes it.
HStack {
    id: stepper

    required property string name
    required property int value
    property int lowest: 0
    property int highest: 999
    property string text: value
    property bool large: false
    property color tint: Theme.text

    signal stepped(to: int)

    spacing: Theme.tight

    Button {
        name: qsTr("Lower %1").arg(stepper.name)
        iconName: "minus"
        compact: !stepper.large
        repeatable: true
        dimmed: stepper.value <= stepper.lowest
        onActivated: if (!dimmed) stepper.stepped(stepper.value - 1)
    }
    Label {
        Layout.minimumWidth: Math.max(implicitWidth, Theme.px(stepper.large ? 112 : 36))
        text: stepper.text
        color: stepper.tint
        size: stepper.large ? Theme.score : Theme.px(18)
        strong: true
        horizontalAlignment: Text.AlignHCenter
    }
    Button {
        name: qsTr("Raise %1").arg(stepper.name)
        iconName: "plus"
        compact: !stepper.large
        repeatable: true
        dimmed: stepper.value >= stepper.highest
        onActivated: if (!dimmed) stepper.stepped(stepper.value + 1)
    }
}
