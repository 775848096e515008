pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Card {
    id: card

    required property var hero
    required property string budget

    CardHeading {
        text: qsTr("General abilities")
        budget: card.hero.extra ? "" : card.budget
        spent: card.hero.unfinished && card.hero.pointsLeft === 0
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.px(40)
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: card.hero.generals
            }

            RankRow {
                required property var item

                name: item.name
                rank: item.rating
                lit: item.pool
                capacity: 8
                tint: Theme.seat(card.hero.colour)
                about: card.hero.unfinished ? item.about : Words.dotted([qsTr("Pool %1").arg(item.pool), item.modifier !== 0 ? qsTr("cards %1").arg(Words.signed(item.modifier)) : ""])
                request: to => ({ do: "set-rating", character: card.hero.id, ability: item.id, to })
            }
        }
    }
}
