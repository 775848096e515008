pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// What a task adds up to, and its exact chances from the cards left.
Card {
    id: forecast

    required property var terms

    function tintOf(outcome: var): color {
        if (outcome.verdict === "deletion" || outcome.verdict === "failure")
            return Theme.warning
        return outcome.loss > 0 || outcome.verdict === "bare-success" ? Theme.prize : Theme.good
    }

    padding: Theme.space
    spacing: Theme.px(6)

    Paragraph {
        visible: Boolean(forecast.terms)
        text: forecast.terms ? Words.dotted([qsTr("Skill %1").arg(forecast.terms.level), qsTr("Difficulty %1").arg(Words.signed(forecast.terms.difficulty)), forecast.terms.wear ? qsTr("Wear out %1").arg(Words.signed(forecast.terms.wear)) : "", ...forecast.terms.reasons.map(reason => qsTr("a card for %1").arg(reason))]) : ""
        muted: true
        size: Theme.px(13)
    }

    HStack {
        visible: Preferences.showOdds && Boolean(forecast.terms)
        spacing: Theme.px(3)

        Label {
            visible: forecast.terms?.shifting ?? false
            Layout.alignment: Qt.AlignBottom
            Layout.rightMargin: Theme.tight
            text: qsTr("Stability")
            muted: true
            size: Theme.px(13)
        }

        Repeater {
            model: KeyedModel {
                items: forecast.terms?.outcomes ?? []
            }

            Item {
                id: column

                required property var item

                Layout.fillWidth: true
                Layout.preferredWidth: Theme.px(item.verdict === "deletion" ? 20 : 10)
                implicitHeight: Theme.px(50)
                Accessible.role: Accessible.StaticText
                Accessible.name: Words.fill(qsTr("%1: %2"), [item.name, Words.percent(item.chance)])

                Label {
                    anchors.bottom: bar.top
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: Words.percent(column.item.chance)
                    color: bar.color
                    size: Theme.px(13)
                    strong: true
                    Accessible.ignored: true
                }

                Rectangle {
                    id: bar

                    anchors.bottom: caption.top
                    width: parent.width
                    height: 2 + Theme.px(16) * column.item.chance
                    radius: 2
                    color: forecast.tintOf(column.item)
                }

                Label {
                    id: caption

                    anchors.bottom: parent.bottom
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: column.item.name
                    size: Theme.px(13)
                    Accessible.ignored: true
                }
            }
        }
    }
}
