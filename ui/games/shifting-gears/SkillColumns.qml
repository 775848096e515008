pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: columns

    required property var racer
    // Where a draft's next skill can go, or -1.
    readonly property int firstOpen: racer.status === "draft" && racer.skillsToWrite > 0 ? racer.columns.findIndex(column => column.skills.length < column.skillLimit) : -1

    signal cursorMoved(column: int)

    // Typing runs on from a full column into one with room, and after the last skill Space is free again.
    function moveOn(): void {
        if (firstOpen < 0)
            Hub.releaseFocus()
        else
            cursorMoved(firstOpen)
    }

    spacing: Theme.space
    Component.onCompleted: if (firstOpen >= 0) moveOn()

    Repeater {
        model: KeyedModel {
            items: columns.racer.columns
        }

        Card {
            id: card

            required property var item
            required property int index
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
                id: field

                // It stays while it holds text or the keyboard, so that neither is snatched away.
                visible: text !== "" || editor.activeFocus || (columns.racer.status === "paper" || (columns.racer.status === "draft" && columns.racer.skillsToWrite > 0 && !card.full))
                name: qsTr("Add a %1 skill").arg(card.item.name)
                placeholder: qsTr("+ Add a skill")
                draftKey: "skill/" + columns.racer.id + "/" + card.item.id
                ideaTopic: card.item.id
                request: text => ({ do: "add-skill", racer: columns.racer.id, attribute: card.item.id, text })
                onAccepted: if (!text && columns.racer.status === "draft" && (card.full || columns.racer.skillsToWrite <= 0)) columns.moveOn()
            }
            Connections {
                target: columns

                function onCursorMoved(column: int): void {
                    if (column === card.index)
                        field.focusEditor()
                }
            }
        }
    }
}
