import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: figure

    required property string name
    required property string value
    property color tint: Theme.text

    Layout.fillWidth: false
    Layout.minimumWidth: Theme.px(76)
    spacing: 0

    Caption {
        text: figure.name
    }

    Label {
        text: figure.value
        color: figure.tint
        size: Theme.px(32)
        strong: true
    }
}
