pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    property var game: Library.games[0]
    property var names: []
    readonly property var players: names.filter(name => name && name.trim())

    function create(): void {
        if (players.length < game.fewestPlayers) {
            Hub.notified(Words.fill(qsTr("%1 needs at least %2 players. Write their names first."), [game.title, game.fewestPlayers]))
            return
        }
        const path = Library.create(game.id, campaignTitle.text, players, game.hasGm ? gm.text.trim() || gm.placeholder : "")
        if (path && Session.open(path))
            close()
    }

    function name(index: int, text: string): void {
        const all = names.slice()
        all[index] = text
        names = all
    }

    title: qsTr("New campaign")
    wantedWidth: 780
    onOpened: campaignTitle.focusEditor()
    buttons: Button {
        text: qsTr("Start the campaign")
        primary: true
        dimmed: dialog.players.length < dialog.game.fewestPlayers
        onActivated: dialog.create()
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: Library.games

            TitledChoice {
                required property var modelData
                required property int index

                Layout.columnSpan: index === 0 ? 2 : 1
                Layout.fillHeight: true
                text: Words.fill(qsTr("%1, by %2"), [modelData.title, modelData.author])
                about: modelData.pitch
                selected: modelData.id === dialog.game.id
                onActivated: dialog.game = modelData
            }
        }
    }
    HStack {
        spacing: Theme.gap

        Field {
            id: campaignTitle

            label: qsTr("Title")
            placeholder: dialog.game.title
            onAccepted: (gm.visible ? gm : seats.itemAt(0) as Field).focusEditor()
        }

        Field {
            id: gm

            visible: dialog.game.hasGm
            label: qsTr("Who is the GM?")
            placeholder: qsTr("GM")
            onAccepted: (seats.itemAt(0) as Field).focusEditor()
        }
    }
    Label {
        text: Words.fill(qsTr("Who is playing? %1 to %2 people. More can join later."), [dialog.game.fewestPlayers, dialog.game.mostPlayers])
        muted: true
        size: Theme.small
    }
    GridStack {
        Layout.topMargin: -Theme.gap
        columns: 4
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            id: seats

            model: dialog.game.mostPlayers

            Field {
                required property int index

                placeholder: qsTr("Player %1").arg(index + 1)
                editor.color: Theme.seat(dialog.names.slice(0, index).filter(name => name && name.trim()).length)
                onTextChanged: dialog.name(index, text)
                onAccepted: text && index + 1 < seats.count ? (seats.itemAt(index + 1) as Field).focusEditor() : dialog.create()
            }
        }
    }
}
