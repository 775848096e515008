pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

VStack {
    id: part

    readonly property var progress: Session.revision >= 0 ? Reports.progress(Session) : []
    readonly property var charted: table.standings.columns.filter(column => column.charted)
    readonly property int highest: Math.max(4, ...progress.concat([{}]).map(scene => Math.max(...table.standings.rows.map(row => Math.max(...charted.map(column => (scene[row.id] ?? row.values)[column.id]))))))

    spacing: Theme.space

    StandingsTable {
        id: table
    }
    GridStack {
        columns: Math.max(2, Math.min(4, Math.floor(part.width / Theme.px(240))))
        columnSpacing: Theme.space
        rowSpacing: Theme.space

        Repeater {
            model: KeyedModel {
                items: table.standings.rows
            }

            ProgressChart {
                columns: part.charted
                progress: part.progress
                highest: part.highest
            }
        }
    }
    Filler {}
}
