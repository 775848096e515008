pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic as Basic
import QtQuick.Layouts
import Glovebox

ListView {
    id: list

    spacing: Theme.tight
    clip: true
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    Accessible.name: qsTr("History")
    Basic.ScrollBar.vertical: ScrollBar {}
    model: HistoryModel {
        seatColours: Theme.seats
        session: Session
    }
    delegate: Card {
        id: entry

        required property var item
        readonly property var actor: Hub.seat(item.seat)
        readonly property bool undone: item.standing === "undone" || item.standing === "dropped"

        width: list.width - Theme.space
        padding: Theme.px(10)
        color: item.standing === "done" ? Theme.card : "transparent"
        border.color: list.activeFocus && ListView.isCurrentItem ? Theme.text : Theme.divider

        HStack {
            spacing: Theme.padding

            Label {
                Layout.preferredWidth: Theme.px(104)
                Layout.alignment: Qt.AlignTop
                text: entry.item.when
                muted: true
                size: Theme.px(15)
            }
            Label {
                Layout.preferredWidth: Theme.px(100)
                Layout.alignment: Qt.AlignTop
                text: entry.actor.name
                color: Theme.seat(entry.actor.colour)
            }
            VStack {
                spacing: Theme.px(6)

                Paragraph {
                    textFormat: Text.StyledText
                    text: entry.item.told
                    muted: entry.item.standing !== "done"
                    font.strikeout: entry.undone
                }
                RollPictures {
                    rolls: entry.item.rolls
                }
            }
            Caption {
                Layout.alignment: Qt.AlignTop
                visible: entry.undone
                text: qsTr("Undone")
                color: Theme.warning
            }
        }
    }

    Label {
        visible: list.count === 0
        text: qsTr("Nothing has been done yet. Go to the table to begin.")
        muted: true
    }
}
