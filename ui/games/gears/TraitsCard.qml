pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Card {
    id: card

    required property var hero
    property string budget

    CardHeading {
        text: qsTr("Traits")
        budget: card.budget
    }

    GridStack {
        columns: 3
        columnSpacing: Theme.px(40)
        rowSpacing: Theme.space

        Repeater {
            model: KeyedModel {
                items: card.hero.traits
            }

            RankRow {
                required property var item

                name: item.name
                rank: item.mastery
                about: card.hero.skills.filter(skill => skill.traitName === item.name).map(skill => skill.name).join(", ")
                request: to => ({ do: "set-trait", character: card.hero.id, trait: item.id, to })
            }
        }
    }

    Footnote {
        text: Words.dotted([qsTr("%n hit point(s)", "", card.hero.mostHitPoints), card.budget ? qsTr("Each step costs %n point(s)", "", Session.view.prices.trait) : ""])
    }
}
