pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: passage

    required property var item
    required property string author

    color: item.ruling ? "transparent" : Theme.card
    border.color: item.ruling ? Theme.border : Theme.divider

    Caption {
        text: passage.item.ruling ? qsTr("Glovebox's ruling") : qsTr("%1's rule").arg(passage.author)
        color: passage.item.ruling ? Theme.prize : Theme.muted
    }
    Paragraph {
        text: passage.item.text
        size: Theme.px(17)
    }
    Repeater {
        model: KeyedModel {
            items: passage.item.rules
        }

        HStack {
            id: rule

            required property var item

            function set(value: var): void {
                Session.play({ do: "set-house-rule", rule: item.id, value })
            }

            spacing: Theme.space

            Paragraph {
                text: rule.item.name
                muted: rule.item.value === rule.item.standard
            }
            Button {
                visible: rule.item.value !== rule.item.standard
                text: qsTr("Reset")
                name: qsTr("Reset: %1").arg(rule.item.name)
                quiet: true
                compact: true
                onActivated: rule.set(null)
            }
            Toggle {
                visible: rule.item.isSwitch
                name: rule.item.name
                on: rule.item.value === 1
                onActivated: rule.set(on ? 0 : 1)
            }
            Stepper {
                visible: !rule.item.isSwitch
                name: rule.item.name
                value: rule.item.value
                lowest: rule.item.lowest
                highest: rule.item.highest
                onStepped: to => rule.set(to)
            }
        }
    }

    Flow {
        Layout.fillWidth: true
        visible: passage.item.lists.length > 0
        spacing: Theme.gap

        Repeater {
            model: passage.item.lists

            Button {
                required property var modelData

                text: Words.dotted([qsTr("Edit the %1").arg(modelData.name), modelData.changed ? qsTr("changed") : ""])
                iconName: "edit"
                compact: true
                onActivated: Hub.openDialog(Qt.resolvedUrl("HouseListDialog.qml"), { listId: modelData.id })
            }
        }
    }
}
