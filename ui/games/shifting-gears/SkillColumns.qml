pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: columns

    required property var racer

    spacing: Theme.space

    Repeater {
        model: KeyedModel {
            items: columns.racer.columns
        }

        Card {
            id: card

            required property var item
            readonly property bool full: item.skills.length >= item.skillLimit

            Layout.preferredWidth: 1
            Layout.fillHeight: true
            padding: Theme.px(14)
            spacing: Theme.px(6)

            HStack {
                Label {
                    Layout.fillWidth: true
                    text: card.item.name
                    size: Theme.large
                    strong: true
                }
                Label {
                    text: Words.dice(card.item.dice)
                    color: Theme.seat(columns.racer.colour)
                    size: Theme.large
                    strong: true
                }
            }
            Label {
                Layout.topMargin: -Theme.tight
                text: qsTr("%1 of at most %n skill(s)", "", card.item.skillLimit).arg(card.item.skills.length)
                color: card.item.skills.length > card.item.skillLimit ? Theme.warning : Theme.muted
                size: Theme.px(15)
            }
            Repeater {
                model: KeyedModel {
                    items: card.item.skills
                }

                SkillCard {
                    racer: columns.racer
                }
            }
            Field {
                // It stays while it holds text or the keyboard, so that neither is snatched away.
                visible: text !== "" || editor.activeFocus || (columns.racer.status === "paper" || (columns.racer.status === "draft" && columns.racer.skillsToWrite > 0 && !card.full))
                name: qsTr("Add a %1 skill").arg(card.item.name)
                placeholder: qsTr("+ Add a skill")
                draftKey: "skill/" + columns.racer.id + "/" + card.item.id
                ideaTopic: card.item.id
                request: text => ({ do: "add-skill", racer: columns.racer.id, attribute: card.item.id, text })
                onAccepted: if (!text && columns.racer.status === "draft" && (card.full || columns.racer.skillsToWrite <= 0)) Hub.releaseFocus()
            }
        }
    }
}
