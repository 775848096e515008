pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// One character's charted values, scene by scene.
Card {
    id: chart

    required property var item
    required property var columns
    required property var progress
    // Shared by all the charts, so that they can be compared.
    required property int highest
    readonly property var history: progress.map(scene => scene[item.id]).filter(values => values).concat([item.values])
    readonly property var tints: [Theme.accent, Theme.seat(1), Theme.good, Theme.prize]

    Layout.preferredWidth: 1

    Label {
        Layout.fillWidth: true
        text: chart.item.name
        color: Theme.seat(Hub.seat(chart.item.seat).colour)
        size: Theme.px(18)
        strong: true
    }
    HStack {
        VStack {
            Layout.fillWidth: false

            Label {
                Layout.fillHeight: true
                text: chart.highest
                muted: true
                size: Theme.px(12)
            }
            Label {
                text: "0"
                muted: true
                size: Theme.px(12)
            }
        }
        LineChart {
            Layout.fillWidth: true
            implicitHeight: Theme.px(210)
            series: chart.columns.map(column => chart.history.map(values => values[column.id]))
            colours: chart.tints.map(String)
            highest: chart.highest
            gridColour: Theme.divider
            Accessible.role: Accessible.Chart
            Accessible.name: chart.columns.map((column, index) => column.name + ": " + series[index].join(", ")).join("; ")
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.space

        Repeater {
            model: chart.columns

            Label {
                required property var modelData
                required property int index

                text: ["━", "╍", "┅"][index % 3] + " " + modelData.name
                color: chart.tints[index]
                size: Theme.small
            }
        }
    }
}
