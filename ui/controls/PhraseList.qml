pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// Short texts that the table adds and removes, from a list of {id, name}.
VStack {
    id: list

    required property var phrases
    required property var removal
    property alias addition: field.request
    property alias prompt: field.placeholder
    property alias draftKey: field.draftKey

    spacing: Theme.tight

    Repeater {
        model: KeyedModel {
            items: list.phrases
        }

        HStack {
            id: row

            required property var item

            Paragraph {
                text: row.item.name
            }
            Button {
                name: qsTr("Remove “%1”").arg(row.item.name)
                iconName: "close"
                quiet: true
                compact: true
                onActivated: Session.play(list.removal.call(null, row.item.id))
            }
        }
    }
    Field {
        id: field
    }
}
