pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Sidebar {
    id: summary

    required property var racer
    readonly property color tint: Theme.seat(racer.colour)

    Scroller {
        anchors.fill: parent
        anchors.topMargin: Theme.space
        inset: Theme.px(18)
        spacing: Theme.padding

        Caption {
            text: qsTr("The sheet so far")
        }
        Label {
            Layout.fillWidth: true
            text: summary.racer.label
            color: summary.tint
            size: Theme.px(24)
            strong: true
        }
        Repeater {
            model: KeyedModel {
                items: summary.racer.columns
            }

            VStack {
                id: column

                required property var item
                readonly property var odds: Hub.odds("match", { dice: item.dice })

                Layout.fillHeight: false
                spacing: Theme.px(6)

                HStack {
                    Label {
                        Layout.fillWidth: true
                        text: column.item.name
                        strong: true
                    }
                    Label {
                        text: Words.dice(column.item.dice)
                    }
                }
                Pips {
                    count: column.item.dice
                    size: Theme.px(20)
                    tint: summary.tint
                }
                Paragraph {
                    text: summary.racer.rolled || summary.racer.status === "paper" ? Words.fill(qsTr("%1 is %2d6"), [column.item.resourceName, column.item.value])
                        : (column.odds ? Words.fill(qsTr("%1 will start at %2d6 on average"), [column.item.resourceName, Words.decimal(column.odds.mean)]) : qsTr("Its roll sets %1").arg(column.item.resourceName))
                    muted: true
                    size: Theme.small
                }
            }
        }
        Card {
            padding: Theme.px(14)

            Paragraph {
                text: qsTr("In this racer's real life scenes, the others share %1d6 of Trouble.").arg(summary.racer.troubleDice)
                size: Theme.px(15)
            }
        }
        Car {
            Layout.alignment: Qt.AlignHCenter
            racer: summary.racer
            length: Theme.px(240)
        }
        Filler {}
    }
}
