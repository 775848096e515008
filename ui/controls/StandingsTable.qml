pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: table

    // Only the columns that aren't charted, for a narrow place.
    property bool brief: false
    readonly property var standings: Session.revision >= 0 ? Reports.standings(Session) : null
    readonly property var columns: standings.columns.filter(column => !brief || !column.charted || standings.columns.length === 1)
    readonly property int columnWidth: Theme.px(brief ? 76 : 116)

    HStack {
        Caption {
            Layout.fillWidth: true
            text: qsTr("Standings")
        }
        Repeater {
            model: table.columns

            Label {
                required property var modelData

                Layout.preferredWidth: table.columnWidth
                text: modelData.name
                muted: true
                size: Theme.small
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignRight
            }
        }
    }
    Paragraph {
        visible: table.standings.rows.length === 0
        text: qsTr("Finish a character, and they will stand here.")
        muted: true
    }
    Repeater {
        model: KeyedModel {
            items: table.standings.rows
        }

        HStack {
            id: row

            required property var item

            Label {
                Layout.fillWidth: true
                text: row.item.retired ? qsTr("%1 (retired)").arg(row.item.name) : row.item.name
                color: row.item.retired ? Theme.muted : Theme.seat(Hub.seat(row.item.seat).colour)
                size: Theme.large
                strong: true
            }
            Repeater {
                model: table.columns

                Label {
                    required property var modelData

                    Layout.preferredWidth: table.columnWidth
                    text: Number(row.item.values[modelData.id]).toLocaleString(Qt.locale(), "f", 0)
                    size: Theme.px(22)
                    strong: !modelData.charted
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
}
