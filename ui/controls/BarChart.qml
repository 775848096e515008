pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The chance of each value, from a list of {id, chance}.
Item {
    id: chart

    property var bars: []
    property color tint: Theme.neutral
    property string unit: qsTr("%1d6")
    readonly property real tallest: Math.max(0.001, ...bars.map(bar => bar.chance))
    readonly property real pitch: Math.min(Theme.px(62), width / Math.max(1, bars.length))
    readonly property bool roomy: pitch >= Theme.px(40)

    Layout.fillWidth: true
    implicitHeight: Theme.px(110)
    Accessible.role: Accessible.Chart
    Accessible.name: bars.map(bar => unit.arg(bar.id) + ": " + Words.percent(bar.chance)).join(", ")

    Repeater {
        model: KeyedModel {
            items: chart.bars
        }

        Item {
            id: bar

            required property var item
            required property int index

            x: Math.round(index * chart.pitch)
            width: Math.floor(chart.pitch * 0.85)
            height: chart.height

            Label {
                anchors.bottom: column.top
                anchors.horizontalCenter: parent.horizontalCenter
                visible: chart.pitch >= Theme.px(30) || bar.item.chance === chart.tallest
                text: Words.percent(bar.item.chance)
                size: chart.roomy ? Theme.small : Theme.px(12)
            }
            Rectangle {
                id: column

                anchors.bottom: value.top
                anchors.bottomMargin: 2
                width: parent.width
                height: Math.max(2, Math.round((chart.height - Theme.px(42)) * bar.item.chance / chart.tallest))
                radius: Math.min(Theme.tight, height / 2)
                color: chart.tint
            }
            Label {
                id: value

                anchors.bottom: parent.bottom
                anchors.horizontalCenter: parent.horizontalCenter
                text: chart.roomy ? chart.unit.arg(bar.item.id) : bar.item.id
                size: chart.roomy ? Theme.px(15) : Theme.px(12)
                strong: true
            }
        }
    }
}
