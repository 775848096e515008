import QtQuick
import QtQuick.Layouts
import Glovebox

// One value in a row of the table's lists: a menu if it has choices, and otherwise a field.
HStack {
    id: cell

    required property string listId
    required property var row
    required property var column
    readonly property string value: row.cells[column.id] ?? ""
    readonly property string name: Words.fill(qsTr("%1: %2"), [row.name, column.name])

    function change(text: string): var {
        return { do: "set-house-row", list: listId, row: row.id, cells: { [column.id]: text } }
    }

    Layout.alignment: Qt.AlignTop

    Field {
        visible: cell.column.choices.length === 0
        name: cell.name
        stored: cell.value
        draftKey: ["cell", cell.listId, cell.row.id, cell.column.id].join("/")
        commitsOnReturn: true
        request: text => cell.change(text)
    }

    Dropdown {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        visible: options.length > 0
        compact: false
        name: cell.name
        options: cell.column.choices
        text: options.find(each => each.id === cell.value)?.name ?? ""
        onPicked: option => Session.play(cell.change(option.id))
    }
}
