pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    required property var trades
    required property int stake
    required property int current
    required property var chosen
    readonly property var resources: trades[0].charts

    function nameOf(resource: string): string {
        return resources.find(each => each.id === resource).name
    }

    title: qsTr("All 18 choices, staking %n Victory dice", "", stake)
    hint: qsTr("Each figure is a resource's average change, with its chance of ending at 0d6 in brackets. Pick a choice to take it.") + " " + qsTr("A resource that is named twice burns: it falls by a roll, and not just by 1.")
    closeText: qsTr("Close")
    wantedWidth: 1180

    GridStack {
        flow: GridLayout.TopToBottom
        rows: 7
        columnSpacing: Theme.gap
        rowSpacing: Theme.px(6)

        Repeater {
            model: dialog.resources

            Caption {
                required property var modelData
                required property int index

                Layout.row: 0
                Layout.column: index
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: qsTr("Increase %1").arg(modelData.name)
            }
        }
        Repeater {
            model: dialog.trades

            Choice {
                id: choice

                required property var modelData
                required property int index

                Layout.row: 1 + index % 6
                Layout.column: Math.floor(index / 6)
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                verticalPadding: Theme.gap
                text: Words.fill(qsTr("Use %1, pay %2"), [dialog.nameOf(modelData.use), dialog.nameOf(modelData.pay)])
                name: Words.dotted([qsTr("Increase %1").arg(dialog.nameOf(modelData.increase)), text])
                tip: modelData.shortfall
                tint: Theme.accent
                selected: modelData.id === dialog.current
                dimmed: modelData.shortfall !== ""
                onActivated: {
                    dialog.chosen.call(null, { increase: modelData.increase, use: modelData.use, pay: modelData.pay })
                    dialog.close()
                }
                contentItem: VStack {
                    spacing: 2

                    HStack {
                        Label {
                            Layout.fillWidth: true
                            text: choice.text
                            strong: true
                        }
                        Label {
                            text: choice.modelData.burns ? qsTr("burns") : ""
                            color: Theme.warning
                            size: Theme.small
                        }
                    }
                    Flow {
                        Layout.fillWidth: true
                        spacing: Theme.space

                        Repeater {
                            model: choice.modelData.charts

                            Label {
                                required property var modelData
                                readonly property real change: modelData.mean - modelData.now

                                visible: Math.abs(change) > 1e-6
                                text: modelData.name + " " + (change > 0 ? "+" : "−") + Words.decimal(Math.abs(change)) + (modelData.zero > 0.001 ? " (" + Words.percent(modelData.zero) + ")" : "")
                                color: change > 0 ? Theme.good : Theme.warning
                                size: Theme.px(15)
                            }
                        }
                    }
                }
            }
        }
    }
}
