pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Where each resource may end up.
HStack {
    id: row

    required property var charts
    property int chartHeight: Theme.px(120)

    visible: Preferences.showOdds && charts.length > 0
    spacing: Theme.margin

    Repeater {
        model: KeyedModel {
            items: row.charts
        }

        VStack {
            id: column

            required property var item

            Layout.preferredWidth: 1
            spacing: 2

            Label {
                Layout.fillWidth: true
                text: Words.fill(qsTr("%1 %2d6 becomes"), [column.item.name, column.item.now])
                size: Theme.px(18)
                strong: true
            }
            BarChart {
                implicitHeight: row.chartHeight
                bars: column.item.bars
                tint: Math.abs(column.item.mean - column.item.now) < 1e-6 ? Theme.border : (column.item.mean > column.item.now ? Theme.good : Theme.accent)
            }
        }
    }
}
