pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: rail

    readonly property var kinds: ({ character: qsTr("Characters"), person: qsTr("People"), place: qsTr("Places"), thread: qsTr("Threads") })
    readonly property var members: Session.revision >= 0 ? Journal.cast() : []

    function add(kind: string, title: string): void {
        const commit = name => {
            if (!Session.play({ do: "add-cast", kind, name }))
                return false
            Hub.member = Session.table.bookkeeping.lastId
            return true
        }
        Hub.openShared("PromptDialog", { title, commit, confirmText: qsTr("Add"), draftKey: "new-cast" })
    }

    spacing: Theme.gap

    MenuButton {
        Layout.fillWidth: true
        text: qsTr("Add to the cast")
        iconName: "plus"
        compact: true
        menu: Menu {
            MenuItem {
                text: qsTr("A person")
                onTriggered: rail.add("person", qsTr("Who is it?"))
            }
            MenuItem {
                text: qsTr("A place")
                onTriggered: rail.add("place", qsTr("What is the place called?"))
            }
            MenuItem {
                text: qsTr("A thread: a debt, promise or grudge")
                onTriggered: rail.add("thread", qsTr("What is left hanging?"))
            }
        }
    }
    List {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        name: qsTr("Cast")
        model: KeyedModel {
            items: rail.members
        }
        delegate: Column {
            id: row

            required property var item
            required property int index

            Caption {
                padding: Theme.gap
                visible: rail.members[row.index - 1]?.kind !== row.item.kind
                text: rail.kinds[row.item.kind]
            }
            ListEntry {
                width: list.width
                text: row.item.name
                detail: row.item.caption
                tint: row.item.colour < 0 ? Theme.text : Theme.seat(row.item.colour)
                selected: row.item.id === (Hub.member || rail.members[0]?.id)
                onActivated: Hub.member = row.item.id
            }
        }
    }
}
