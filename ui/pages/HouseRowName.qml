import QtQuick
import Glovebox

Field {
    required property string listId
    required property var row

    name: qsTr("Name of %1").arg(row.name)
    stored: row.name
    request: name => ({ do: "set-house-row", list: listId, row: row.id, name })
}
