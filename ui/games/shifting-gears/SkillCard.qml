pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var item
    required property var racer
    readonly property bool flagged: item.objections.length > 0

    function about(action: string, more: var): var {
        return Object.assign({ do: action, racer: racer.id, skill: item.id }, more)
    }

    function edit(action: string, title: string, stored: string, ideaTopic: string): void {
        const request = about(action, {})
        Hub.openShared("PromptDialog", { title, stored, ideaTopic, confirmText: qsTr("Write it"), draftKey: action + "/" + item.id, commit: text => Session.play(Object.assign({ text }, request)) })
    }

    function rewrite(): void {
        edit("rewrite-skill", qsTr("Rewrite the skill"), item.name, item.attribute)
    }

    padding: Theme.px(flagged ? 10 : 5)
    spacing: Theme.tight
    radius: Theme.px(10)
    color: Theme.background
    border.color: flagged ? Theme.accent : Theme.border
    border.width: flagged ? 2 : 1

    HStack {
        Layout.leftMargin: card.flagged ? Theme.tight : Theme.px(9)
        spacing: 0

        VStack {
            spacing: 0

            Paragraph {
                text: card.item.name
                font.strikeout: card.flagged
                lineHeight: 1
            }
            Paragraph {
                visible: card.item.earlier.length > 0
                text: qsTr("Was: %1").arg(card.item.earlier.join("; "))
                muted: true
                size: Theme.px(13)
            }
            Paragraph {
                visible: text !== ""
                text: card.item.note
                muted: true
                size: Theme.small
                maximumLineCount: 4
                elide: Text.ElideRight
            }
        }
        Button {
            name: qsTr("Object to %1").arg(card.item.name)
            text: card.width > Theme.px(330) ? qsTr("Object") : ""
            tip: qsTr("Object: this skill is too broad")
            iconName: "flag"
            quiet: true
            compact: true
            onActivated: Hub.openDialog(Qt.resolvedUrl("ObjectionDialog.qml"), { racer: card.racer, skill: card.item })
        }
        MenuButton {
            name: qsTr("More for %1").arg(card.item.name)
            quiet: true
            compact: true
            menu: Menu {
                MenuItem {
                    text: qsTr("Rewrite…")
                    onTriggered: card.rewrite()
                }
                MenuItem {
                    text: qsTr("Write a note on it…")
                    onTriggered: card.edit("note-skill", card.item.name, card.item.note, "")
                }
                MenuItem {
                    text: qsTr("Strike it out")
                    request: card.about("remove-skill", {})
                }
            }
        }
    }
    Repeater {
        model: KeyedModel {
            items: card.item.objections
        }

        VStack {
            id: objection

            required property var item
            required property int index

            Layout.leftMargin: Theme.tight

            Paragraph {
                text: Words.fill(objection.item.reason ? qsTr("%1 objects: %2") : qsTr("%1 objects."), [objection.item.player, objection.item.reason])
                color: Theme.seat(objection.item.colour)
                size: Theme.px(15)
            }
            Flow {
                Layout.fillWidth: true

                Button {
                    visible: objection.index === 0
                    text: qsTr("Rewrite")
                    compact: true
                    onActivated: card.rewrite()
                }
                ActionButton {
                    text: qsTr("Withdraw")
                    name: qsTr("%1 withdraws").arg(objection.item.player)
                    hint: name
                    quiet: true
                    compact: true
                    request: card.about("withdraw-objection", { player: objection.item.seat })
                }
                ActionButton {
                    text: qsTr("Dismiss")
                    hint: qsTr("The table dismisses the objection, to end a deadlock")
                    quiet: true
                    compact: true
                    request: card.about("dismiss-objection", { player: objection.item.seat })
                }
            }
        }
    }
}
