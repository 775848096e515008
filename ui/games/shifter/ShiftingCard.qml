pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Card {
    id: card

    required property var shifter

    CardHeading {
        text: qsTr("Shifting skills")
        budget: card.shifter.extra ? "" : qsTr("%n point(s) left", "", Math.max(0, card.shifter.points))
        spent: card.shifter.points <= 0
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.px(40)
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: card.shifter.abilities.filter(each => each.skilled)
            }

            RankRow {
                required property var item

                name: item.name
                rank: item.level
                about: item.usable || !card.shifter.shiftbox ? item.about : qsTr("This shiftbox lacks the Power.")
                request: level => ({ do: "set-skill", character: card.shifter.id, skill: item.id, level })
            }
        }
    }
}
