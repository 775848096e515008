import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: heading

    required property string listId
    required property var row

    Layout.fillWidth: true
    Layout.alignment: Qt.AlignTop
    spacing: Theme.tight

    Field {
        name: qsTr("Name of %1").arg(heading.row.name)
        stored: heading.row.name
        request: name => ({ do: "set-house-row", list: heading.listId, row: heading.row.id, name })
    }
    ActionButton {
        visible: heading.row.isOwn
        name: qsTr("Remove %1").arg(heading.row.name)
        iconName: "close"
        quiet: true
        compact: true
        request: ({ do: "remove-house-row", list: heading.listId, row: heading.row.id })
    }
}
