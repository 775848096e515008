import QtQuick
import QtQuick.Layouts
import Glovebox

// A number that can be stepped or typed. It asks for the action that sets it.
HStack {
    id: row

    required property string name
    required property int value
    required property var request

    spacing: Theme.gap

    Paragraph {
        text: row.name
    }
    Field {
        Layout.fillWidth: false
        Layout.preferredWidth: Theme.px(84)
        name: row.name
        stored: row.value
        maximumLines: 1
        request: row.request
    }
    Button {
        name: qsTr("Lower %1").arg(row.name)
        iconName: "minus"
        repeatable: true
        onActivated: Session.play(row.request.call(null, row.value - 1))
    }
    Button {
        name: qsTr("Raise %1").arg(row.name)
        iconName: "plus"
        repeatable: true
        onActivated: Session.play(row.request.call(null, row.value + 1))
    }
}
