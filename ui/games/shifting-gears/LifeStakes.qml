pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// What each ending of the contest would mean, and how likely it is.
HStack {
    id: stakes

    required property var life
    required property var odds
    readonly property var boosted: life.driver.skills.some(skill => !skill.spent && !skill.barred) ? odds?.boosted : null
    readonly property var endings: [
        { id: "win", name: qsTr("Win"), tint: Theme.good, meaning: Words.fill(life.gain > 0 ? qsTr("%1 rises by %2.") : qsTr("%1 stays as it is."), [life.resourceName, life.gain]) },
        { id: "level", name: qsTr("Draw"), tint: Theme.text, meaning: qsTr("Nothing changes.") },
        { id: "lose", name: qsTr("Lose"), tint: Theme.warning, meaning: Words.fill(life.loss > 0 ? qsTr("%1 falls by %2, or you buy it off.") : qsTr("%1 can fall no further."), [life.resourceName, life.loss]) }
    ]

    spacing: Theme.gap

    Repeater {
        model: KeyedModel {
            items: stakes.endings
        }

        Card {
            id: ending

            required property var item

            Layout.preferredWidth: 1
            Layout.fillHeight: true
            padding: Theme.space
            spacing: 2

            HStack {
                Label {
                    Layout.fillWidth: true
                    text: ending.item.name
                    color: ending.item.tint
                    size: Theme.px(18)
                    strong: true
                }
                Label {
                    text: stakes.odds ? Words.percent(stakes.odds[ending.item.id]) : ""
                    size: Theme.large
                    strong: true
                }
            }
            Paragraph {
                text: ending.item.meaning
                muted: true
                size: Theme.px(15)
            }
            Paragraph {
                visible: Boolean(stakes.boosted)
                text: stakes.boosted ? qsTr("%1 with a boost now").arg(Words.percent(stakes.boosted[ending.item.id])) : ""
                color: Theme.prize
                size: Theme.small
            }
        }
    }
}
