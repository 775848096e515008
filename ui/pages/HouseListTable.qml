pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A list with few columns, all of it open to change at once.
VStack {
    id: table

    required property var list
    readonly property int nameShare: 4

    function shareOf(column: var): int {
        return column.wide ? 6 : (column.choices.length > 0 ? 4 : 2)
    }

    spacing: Theme.gap

    HStack {
        spacing: Theme.gap

        Repeater {
            model: table.list.columns.length + 1

            Paragraph {
                required property int index
                readonly property var column: table.list.columns[index - 1]

                Layout.preferredWidth: column ? table.shareOf(column) : table.nameShare
                text: column ? column.name : qsTr("Name")
                muted: true
                size: Theme.small
            }
        }
    }

    Repeater {
        model: KeyedModel {
            items: table.list.rows
        }

        HStack {
            id: line

            required property var item

            spacing: Theme.gap

            HouseRowName {
                Layout.preferredWidth: table.nameShare
                listId: table.list.id
                row: line.item
            }

            Repeater {
                model: KeyedModel {
                    items: table.list.columns
                }

                HouseCell {
                    required property var item

                    Layout.preferredWidth: table.shareOf(item)
                    listId: table.list.id
                    row: line.item
                    column: item
                }
            }
        }
    }
}
