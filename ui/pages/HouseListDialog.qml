pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Edits one of the lists that a game leaves to the table.
Dialog {
    id: dialog

    required property string listId
    readonly property var list: Session.revision >= 0 ? findList() : null

    function findList(): var {
        for (const chapter of Reports.rulebook(Session).chapters)
            for (const passage of chapter.passages)
                for (const each of passage.lists)
                    if (each.id === listId)
                        return each
        return null
    }

    function change(row: var, column: string, text: string): var {
        return { do: "set-house-row", list: listId, row: row.id, cells: { [column]: text } }
    }

    title: qsTr("The table's %1").arg(list.name)
    hint: qsTr("A change holds from now on. It is logged, and can be undone.")
    closeText: qsTr("Done")
    wantedWidth: 440 + 160 * list.columns.length

    buttons: ActionButton {
        visible: dialog.list.changed
        text: qsTr("Back to the standard list")
        request: ({ do: "reset-house-list", list: dialog.listId })
    }

    Repeater {
        model: KeyedModel {
            items: dialog.list.rows
        }

        HStack {
            id: row

            required property var item
            required property int index

            spacing: Theme.gap

            Field {
                Layout.preferredWidth: 2
                label: row.index === 0 ? qsTr("Name") : ""
                name: qsTr("Name of %1").arg(row.item.name)
                stored: row.item.name
                request: name => ({ do: "set-house-row", list: dialog.listId, row: row.item.id, name })
            }

            Repeater {
                model: KeyedModel {
                    items: dialog.list.columns
                }

                HStack {
                    id: cell

                    required property var item
                    readonly property string value: row.item.cells[item.id] ?? ""
                    readonly property string name: Words.fill(qsTr("%1: %2"), [row.item.name, item.name])

                    Layout.preferredWidth: item.wide ? 4 : 1.5
                    Layout.alignment: Qt.AlignBottom

                    Field {
                        visible: cell.item.choices.length === 0
                        label: row.index === 0 ? cell.item.name : ""
                        name: cell.name
                        stored: cell.value
                        request: text => dialog.change(row.item, cell.item.id, text)
                    }

                    Dropdown {
                        Layout.fillWidth: true
                        visible: options.length > 0
                        compact: false
                        name: cell.name
                        options: cell.item.choices
                        text: options.find(each => each.id === cell.value)?.name ?? ""
                        onPicked: option => Session.play(dialog.change(row.item, cell.item.id, option.id))
                    }
                }
            }
        }
    }

    Field {
        visible: dialog.list.isOpen
        placeholder: qsTr("+ Add a row")
        request: name => ({ do: "set-house-row", list: dialog.listId, name })
    }
}
