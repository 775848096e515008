pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

HStack {
    id: row

    required property var item

    spacing: Theme.px(6)

    Field {
        name: qsTr("Name of %1").arg(row.item.name)
        stored: row.item.name
        draftKey: "player/" + row.item.id
        editor.color: row.item.presence === "left" ? Theme.muted : Theme.seat(row.item.colour)
        request: name => ({ do: "rename-player", player: row.item.id, name })
    }
    Caption {
        visible: row.item.gm
        text: qsTr("GM")
    }

    Repeater {
        model: [{ id: "present", name: qsTr("Here") }, { id: "absent", name: qsTr("Away") }, { id: "left", name: qsTr("Left") }]

        Chip {
            required property var modelData

            text: modelData.name
            name: Words.fill(qsTr("%1: %2"), [row.item.name, modelData.name])
            selected: row.item.presence === modelData.id
            onActivated: if (!selected) Session.play({ do: "set-presence", player: row.item.id, presence: modelData.id })
        }
    }
}
