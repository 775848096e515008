pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// One of the wizard's three questions.
Card {
    id: picker

    required property var modelData
    required property var racer
    required property var trades
    required property string chosen
    required property string barred
    property bool compact: false
    property string about: modelData.about
    readonly property color tint: Theme.seat(racer.colour)

    signal picked(resource: string)

    Layout.preferredWidth: 1
    padding: compact ? Theme.space : Theme.padding
    spacing: Theme.px(5)

    Caption {
        text: picker.modelData.name
    }
    Label {
        Layout.fillWidth: true
        text: picker.about
        muted: true
        size: Theme.px(15)
    }
    Repeater {
        model: KeyedModel {
            items: picker.racer.columns
        }

        Choice {
            id: choice

            required property var item
            readonly property bool barred: item.resource === picker.barred
            readonly property bool affordable: picker.trades.some(trade => trade[picker.modelData.id] === item.resource && !trade.shortfall)

            Layout.fillWidth: true
            verticalPadding: Theme.px(picker.compact ? 8 : 11)
            name: Words.fill(qsTr("%1: %2"), [picker.modelData.name, item.resourceName])
            tip: barred ? qsTr("You can't pay with the resource that you increase.") : (affordable ? "" : qsTr("Your resources are too low for this."))
            tint: picker.tint
            selected: item.resource === picker.chosen
            dimmed: barred || !affordable
            onActivated: picker.picked(item.resource)
            contentItem: HStack {
                spacing: Theme.gap

                Label {
                    Layout.preferredWidth: Math.max(implicitWidth, Theme.px(76))
                    text: choice.item.resourceName
                    size: Theme.px(18)
                    strong: true
                }
                Pips {
                    count: choice.item.value
                    tint: choice.selected ? picker.tint : Theme.border
                }
                Label {
                    text: Words.dice(choice.item.value)
                }
            }
        }
    }
    Shortcut {
        sequence: picker.modelData.key
        onActivated: {
            const open = picker.racer.columns.map(column => column.resource).filter(resource => resource !== picker.barred)
            picker.picked(open[(open.indexOf(picker.chosen) + 1) % open.length])
        }
    }
}
