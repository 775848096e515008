pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: page

    readonly property var book: Session.revision >= 0 ? Reports.rulebook(Session) : null
    property string chapterKey: Session.view.chapter
    readonly property var chapter: book.chapters.find(each => each.id === chapterKey)
    readonly property var topics: chapter ? [] : book.topics

    spacing: 0

    Scroller {
        Layout.fillHeight: true
        Layout.preferredWidth: Theme.px(250)
        Layout.topMargin: Theme.padding
        inset: Theme.padding
        spacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: page.book.chapters.concat(page.book.topics.length > 0 ? [{ id: "ideas", title: qsTr("Our own ideas") }] : [])
            }

            Choice {
                id: entry

                required property var item

                Layout.fillWidth: true
                name: item.title
                selected: item.id === page.chapterKey
                tint: Theme.accent
                onActivated: page.chapterKey = item.id
                contentItem: HStack {
                    Label {
                        Layout.fillWidth: true
                        text: entry.name
                        strong: entry.selected
                    }
                    Caption {
                        visible: entry.item.id === Session.view.chapter
                        text: qsTr("Now")
                        color: Theme.warning
                    }
                }
            }
        }
        Paragraph {
            Layout.topMargin: Theme.gap
            text: Words.fill(qsTr("%1 is by %2, retold here in our words. Where its text has a hole, a Glovebox ruling fills it, and you can change any of those."), [page.book.title, page.book.author])
            muted: true
            size: Theme.small
        }
        Filler {}
    }
    Stage {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.rightMargin: Math.max(0, page.width - Theme.px(1366))
        caption: page.book.title
        title: page.chapter?.title ?? qsTr("Our own ideas")
        next: NextStep {
            text: qsTr("To the table")
            onTaken: Hub.show("table")
        }

        Repeater {
            model: KeyedModel {
                items: page.chapter?.passages ?? []
            }

            RulePassage {
                author: page.book.author
            }
        }
        Repeater {
            model: KeyedModel {
                items: page.topics
            }

            Card {
                id: topic

                required property var item

                Caption {
                    text: topic.item.title
                }
                Paragraph {
                    text: Words.fill(qsTr("Yours are drawn along with the %1 built in. %2"), [topic.item.builtIn, topic.item.hint])
                    muted: true
                }
                PhraseList {
                    phrases: Session.table.ownIdeas.filter(each => each.topic === topic.item.id)
                    prompt: qsTr("+ Add an idea")
                    draftKey: "own-idea/" + topic.item.id
                    addition: text => ({ do: "add-idea", topic: topic.item.id, text })
                    removal: idea => ({ do: "remove-idea", idea })
                }
            }
        }
        Filler {}
    }
}
