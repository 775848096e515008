pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var driver

    Layout.preferredWidth: 1.3
    Layout.alignment: Qt.AlignTop

    Budget {
        text: qsTr("Skills")
        driver: card.driver
        purse: "skills"
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.margin
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: Session.view.skills
            }

            RankRow {
                required property var item

                name: item.name
                rank: card.driver.skills[item.id] ?? 0
                request: to => ({ do: "set-rank", character: card.driver.id, skill: item.id, to })
            }
        }
    }
}
