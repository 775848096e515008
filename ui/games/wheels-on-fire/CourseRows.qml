pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A course's legs or stunts as a table. Every edit sends the whole list.
VStack {
    id: table

    required property var course
    required property string list
    // Each has an id, a name, and a share of the width.
    required property var columns
    required property var fresh
    required property string prompt
    readonly property var rows: course[list]

    function replaced(index: int, by: var): var {
        return { do: "set-course", course: course.id, [list]: [...rows.slice(0, index), ...by, ...rows.slice(index + 1)] }
    }

    spacing: Theme.tight

    Repeater {
        model: table.rows.length

        HStack {
            id: row

            required property int index
            readonly property var cells: table.rows[index] ?? {}

            spacing: Theme.px(6)

            Repeater {
                model: table.columns

                Field {
                    required property var modelData

                    Layout.preferredWidth: modelData.share
                    label: row.index === 0 ? modelData.name : ""
                    name: Words.fill(qsTr("%1: %2"), [row.cells.name, modelData.name])
                    stored: row.cells[modelData.id] ?? ""
                    request: text => table.replaced(row.index, [Object.assign({}, row.cells, { [modelData.id]: text || null })])
                }
            }

            Button {
                Layout.alignment: Qt.AlignBottom
                name: qsTr("Remove %1").arg(row.cells.name)
                iconName: "close"
                quiet: true
                onActivated: Session.play(table.replaced(row.index, []))
            }
        }
    }

    Field {
        placeholder: table.prompt
        draftKey: table.list + "/" + table.course.id
        request: name => table.replaced(table.rows.length, [Object.assign({ name }, table.fresh)])
    }
}
