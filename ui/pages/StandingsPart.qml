pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

VStack {
    id: part

    readonly property var progress: Session.revision >= 0 ? Reports.progress(Session) : []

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
                columns: table.standings.columns.filter(column => column.charted)
                progress: part.progress
                highest: Math.max(4, ...part.progress.concat([{}]).map(scene => Math.max(...table.standings.rows.map(row => Math.max(...columns.map(column => (scene[row.id] ?? row.values)[column.id]))))))
            }
        }
    }
    Filler {}
}
