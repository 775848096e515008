pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A racer's people, or the car's parts.
VStack {
    id: items

    required property var racer
    required property string list
    required property string prompt
    property string aboutPrompt
    property string ideaTopic

    function write(fields: var): var {
        return Object.assign({ do: "write-item", racer: racer.id, list }, fields)
    }

    spacing: Theme.px(6)

    Repeater {
        model: KeyedModel {
            items: items.racer[items.list]
        }

        HStack {
            id: row

            required property var item

            spacing: Theme.px(6)

            Field {
                Layout.preferredWidth: 2
                name: row.item.name
                stored: row.item.name
                draftKey: "item/" + row.item.id
                request: name => items.write({ item: row.item.id, name })
            }
            Field {
                Layout.preferredWidth: 3
                visible: items.aboutPrompt !== ""
                name: qsTr("About %1").arg(row.item.name)
                placeholder: items.aboutPrompt
                stored: row.item.about
                draftKey: "item-about/" + row.item.id
                commitsOnReturn: true
                request: about => items.write({ item: row.item.id, about })
            }
            Button {
                name: qsTr("Remove “%1”").arg(row.item.name)
                iconName: "close"
                quiet: true
                compact: true
                onActivated: Session.play({ do: "remove-item", racer: items.racer.id, list: items.list, item: row.item.id })
            }
        }
    }
    Field {
        placeholder: items.prompt
        draftKey: "new-item/" + items.racer.id + "/" + items.list
        ideaTopic: items.ideaTopic
        request: name => items.write({ name })
    }
}
