pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    readonly property var hits: Journal.search(words.text, String(Theme.prize))

    function jump(hit: var): void {
        close()
        if (hit.onSheet) {
            Hub.showCharacter(hit.member)
        } else if (hit.member !== 0) {
            Hub.showMember(hit.member)
        } else {
            Hub.storyFilter = {}
            Hub.readFrom(hit.place)
            Hub.storyFound = hit.place
        }
    }

    function steer(event: var): bool {
        if (event.key === Qt.Key_Down)
            list.incrementCurrentIndex()
        else if (event.key === Qt.Key_Up)
            list.decrementCurrentIndex()
        return event.key === Qt.Key_Down || event.key === Qt.Key_Up
    }

    title: qsTr("Search")
    closeText: qsTr("Close")
    wantedWidth: 820
    onOpened: words.focusEditor()

    Field {
        id: words

        name: qsTr("Search for")
        placeholder: qsTr("Notes, scenes, the cast and the sheets")
        maximumLines: 1
        keyHandler: dialog.steer
        onAccepted: if (dialog.hits.length > 0) dialog.jump(dialog.hits[list.currentIndex])
    }
    List {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(Theme.px(440), Hub.stage.height - Theme.px(250))
        highlightMoveDuration: 0
        name: qsTr("What was found")
        model: dialog.hits
        delegate: ListEntry {
            id: hit

            required property var modelData

            width: list.width
            name: modelData.where
            selected: ListView.isCurrentItem
            onActivated: dialog.jump(modelData)
            contentItem: Column {
                Caption {
                    width: parent.width
                    text: hit.modelData.where
                }
                Label {
                    width: parent.width
                    textFormat: Text.StyledText
                    text: hit.modelData.excerpt
                    wrapMode: Text.Wrap
                    elide: Text.ElideNone
                }
            }
        }

        Label {
            visible: list.count === 0
            text: words.text.trim() ? qsTr("Nothing holds all of those words.") : qsTr("Type a few letters. Case and accents don't matter.")
            muted: true
        }
    }
}
