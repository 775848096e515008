pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The Characters page of any game: a row of characters over the creation or the sheet of one.
VStack {
    id: roster

    required property var characters
    // Each has a `required property var item`, the character.
    required property Component creation
    required property Component sheet
    property string newText: qsTr("New character")
    property string firstText: qsTr("Make a character")
    property string emptyTitle: qsTr("No characters yet")
    property string newAction: "new-character"
    property string finishAction: "finish-character"
    property url newDialog: Qt.resolvedUrl("NewCharacterDialog.qml")
    readonly property var shown: characters.find(each => each.id === Hub.character) ?? characters.find(each => each.status !== "retired") ?? characters[0]
    readonly property bool atHome: Library.isWorkshop(Session.path)

    // A GM's table is for play, so whoever still lacks a character comes first.
    function moveOn(): void {
        const seats = Session.table.seats
        const players = seats.some(each => each.gm) ? seats.filter(each => !each.gm && each.presence === "present") : []
        const waiting = players.find(seat => !characters.some(each => each.seat === seat.id && each.status === "ready"))
        const draft = characters.find(each => each.seat === waiting?.id && each.unfinished)
        if (draft)
            Hub.showCharacter(draft.id)
        else if (waiting && !shown.extra)
            Hub.openDialog(newDialog, {})
        else
            Hub.show("table")
    }

    spacing: 0
    Component.onCompleted: if (atHome && characters.length === 0) Session.play({ do: newAction, player: Session.table.seats[0].id })

    Connections {
        target: Session

        function onTold(text: string, action: string): void {
            if (action === roster.finishAction && roster.atHome)
                Hub.openJournal("ExportDialog", { character: roster.shown.id, form: "character" })
            else if (action === roster.finishAction)
                roster.moveOn()
        }
    }

    HStack {
        Layout.fillHeight: false
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        Layout.topMargin: Theme.gap
        Layout.bottomMargin: Theme.gap
        spacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: roster.characters.filter(each => each.status !== "retired")
            }

            Chip {
                required property var item

                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                text: item.unfinished ? qsTr("%1 (draft)").arg(item.label) : item.label
                tint: Theme.seat(item.colour)
                selected: item.id === roster.shown?.id
                onActivated: Hub.showCharacter(item.id)
            }
        }

        Dropdown {
            visible: options.length > 0
            options: roster.characters.filter(each => each.status === "retired")
            text: qsTr("Retired")
            quiet: true
            onPicked: option => Hub.showCharacter(option.id)
        }

        Spacer {}

        ImportCharacterButton {
            visible: !roster.atHome
        }

        Button {
            visible: !roster.atHome
            text: roster.newText
            iconName: "plus"
            compact: true
            onActivated: Hub.openDialog(roster.newDialog, {})
        }
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 1
        color: Theme.divider
    }

    // One delegate for one character, so that no field carries over from another's sheet.
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Repeater {
            delegate: roster.creation

            model: KeyedModel {
                items: roster.shown?.unfinished ? [roster.shown] : []
            }
        }

        Repeater {
            delegate: roster.sheet

            model: KeyedModel {
                items: roster.shown && !roster.shown.unfinished ? [roster.shown] : []
            }
        }

        Stage {
            anchors.fill: parent
            visible: !roster.shown
            caption: qsTr("Characters")
            title: roster.emptyTitle
            hint: qsTr("Each player needs one. Glovebox takes you through it in a few short steps.")

            next: NextStep {
                text: roster.firstText
                onTaken: Hub.openDialog(roster.newDialog, {})
            }
        }
    }
}
