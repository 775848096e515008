pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: tray

    property var handfuls: []
    property string outcome
    readonly property var request: ({ do: "free-roll", roll: expression.text, player: who.seat || null })

    function roll(): void {
        Hub.perform(request)
    }

    title: qsTr("Dice tray")
    hint: qsTr("Any dice, outside the rules. The roll goes in the log.")
    closeText: qsTr("Close")
    wantedWidth: 680
    onOpened: {
        expression.focusEditor()
        expression.editor.selectAll()
    }
    buttons: [
        RealDiceButton {
            request: tray.request
        },
        Button {
            text: qsTr("Roll")
            primary: true
            onActivated: tray.roll()
        }
    ]

    Field {
        id: expression

        label: qsTr("Dice")
        stored: "2d6"
        draftKey: "tray"
        onAccepted: tray.roll()
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Repeater {
            model: ["1d6", "3d6+2", "1d20", "1d100", "7d10>=6", "11d6 match"]

            Chip {
                required property string modelData

                text: modelData
                selected: expression.text === modelData
                onActivated: expression.text = modelData
            }
        }
    }
    SeatPicker {
        id: who

        seats: [Hub.seat(0), ...Session.table.present]
    }
    Card {
        Layout.minimumHeight: Theme.px(122)
        spacing: Theme.space

        Repeater {
            model: KeyedModel {
                items: tray.handfuls
            }

            Dice {
                required property var item

                tag: item.id
                faces: item.faces
                sides: item.sides
                size: Theme.px(48)
                target: item.litFrom ?? 0
                tint: Theme.seat(Hub.seat(who.seat).colour)
            }
        }
        Paragraph {
            text: tray.outcome || (tray.handfuls.length > 0 ? "…" : qsTr("The dice land here."))
            muted: !tray.outcome
            size: Theme.large
        }
    }
    Connections {
        target: Session

        function onAboutToThrow(rolls: var): void {
            tray.outcome = ""
            tray.handfuls = rolls
        }

        function onTold(text: string): void {
            tray.outcome = text
        }
    }
}
