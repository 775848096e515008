pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Rectangle {
    id: entry

    required property var item
    readonly property var actor: Hub.seat(item.seat)
    readonly property bool undone: item.standing === "undone" || item.standing === "dropped"

    height: column.height + 2 * column.y
    radius: Theme.cardRadius
    color: item.standing === "done" ? Theme.card : "transparent"
    border.color: Theme.divider

    Label {
        x: Theme.space
        y: column.y
        text: entry.item.when
        muted: true
        size: Theme.px(15)
    }
    Label {
        x: Theme.px(130)
        y: column.y
        width: Theme.px(104)
        text: entry.actor.name
        color: Theme.seat(entry.actor.colour)
    }
    Column {
        id: column

        x: Theme.px(246)
        y: Theme.px(10)
        width: entry.width - x - Theme.px(140)
        spacing: Theme.px(6)

        WrappedLabel {
            textFormat: Text.StyledText
            text: entry.item.told + (entry.undone ? ` <font color="${Theme.warning}"><b>${qsTr("Undone")}</b></font>` : "")
            muted: entry.item.standing !== "done"
        }
        RollPictures {
            width: column.width
            rolls: entry.item.rolls
            marksTyped: true
        }
    }
    When {
        active: entry.item.erasable !== 0

        Button {
            x: entry.width - width - Theme.tight
            y: Theme.tight
            text: qsTr("Erase for good…")
            quiet: true
            compact: true
            onActivated: Hub.openJournal("EraseDialog", { target: { note: entry.item.erasable } })
        }
    }
}
