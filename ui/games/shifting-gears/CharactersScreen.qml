pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: screen

    readonly property var racers: Session.view.racers
    readonly property alias racer: shown.value
    readonly property bool atHome: Library.isWorkshop(Session.path)

    spacing: 0
    Component.onCompleted: if (atHome && racers.length === 0) Session.play({ do: "new-racer", player: Session.table.seats[0].id })

    Latch {
        id: shown

        source: screen.racers.find(each => each.id === Hub.character) ?? screen.racers.find(each => each.status !== "retired") ?? screen.racers[0]
    }
    Connections {
        target: Session

        function onTold(text: string, action: string): void {
            if (action === "finish-racer" && screen.atHome)
                Hub.openJournal("ExportDialog", { character: screen.racer.id, form: "character" })
            else if (action === "finish-racer")
                Hub.show("table")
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
                items: screen.racers.filter(each => each.status !== "retired")
            }

            Chip {
                required property var item

                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                text: item.unfinished ? qsTr("%1 (draft)").arg(item.label) : item.label
                tint: Theme.seat(item.colour)
                selected: item.id === screen.racer?.id
                onActivated: Hub.showCharacter(item.id)
            }
        }
        MenuButton {
            id: retired

            readonly property var racers: screen.racers.filter(each => each.status === "retired")

            visible: racers.length > 0
            text: qsTr("Retired")
            iconName: "down"
            quiet: true
            compact: true
            menu: Menu {
                Repeater {
                    model: retired.racers

                    MenuItem {
                        required property var modelData

                        text: modelData.label
                        onTriggered: Hub.showCharacter(modelData.id)
                    }
                }
            }
        }
        Spacer {}
        ImportCharacterButton {
            visible: !screen.atHome
        }
        Button {
            visible: !screen.atHome
            text: qsTr("New racer")
            iconName: "plus"
            compact: true
            onActivated: Hub.openDialog(Qt.resolvedUrl("NewRacerDialog.qml"), {})
        }
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 1
        color: Theme.divider
    }
    // One delegate for one racer, so that no field carries over from another's sheet.
    Repeater {
        model: KeyedModel {
            items: shown.present ? [{ id: screen.racer.id + screen.racer.status, racer: screen.racer }] : []
        }

        Item {
            id: holder

            required property var item

            Layout.fillWidth: true
            Layout.fillHeight: true

            When {
                active: holder.item.racer.unfinished

                CreationScreen {
                    anchors.fill: parent
                    racer: holder.item.racer
                }
            }
            When {
                active: !holder.item.racer.unfinished

                SheetScreen {
                    anchors.fill: parent
                    racer: holder.item.racer
                }
            }
        }
    }
    Stage {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: !shown.present
        caption: qsTr("Characters")
        title: qsTr("No racers yet")
        hint: qsTr("Each player needs one. Glovebox takes you through it in five short steps.")
        next: NextStep {
            text: qsTr("Make a racer")
            onTaken: Hub.openDialog(Qt.resolvedUrl("NewRacerDialog.qml"), {})
        }
    }
}
