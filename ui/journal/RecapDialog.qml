pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    readonly property var recap: Journal.recap(Theme.seats)
    readonly property var lists: [{ name: qsTr("Parked scenes"), items: recap.parked }, { name: qsTr("Open threads"), items: recap.threads }]

    function begin(): void {
        close()
        Session.play({ do: "start-evening" })
        Hub.show("table")
    }

    title: qsTr("Previously, in %1").arg(Session.table.title)
    closeText: qsTr("Just looking")
    wantedWidth: 1040
    onOpened: start.forceActiveFocus()
    buttons: Button {
        id: start

        text: qsTr("Start the evening")
        primary: true
        onActivated: dialog.begin()
    }

    HStack {
        spacing: Theme.margin

        VStack {
            Layout.preferredWidth: 3
            Layout.alignment: Qt.AlignTop
            Layout.fillHeight: false
            spacing: Theme.space

            Paragraph {
                visible: dialog.recap.scenes.length === 0
                text: qsTr("No scene has been played yet. It all starts here.")
                muted: true
            }
            Repeater {
                model: dialog.recap.scenes

                VStack {
                    id: played

                    required property var modelData

                    spacing: 0

                    Label {
                        Layout.fillWidth: true
                        text: played.modelData.title
                        size: Theme.px(18)
                        strong: true
                    }
                    Paragraph {
                        visible: text !== ""
                        textFormat: Text.StyledText
                        text: played.modelData.told
                        muted: true
                    }
                }
            }
        }
        VStack {
            Layout.preferredWidth: 2
            Layout.alignment: Qt.AlignTop
            Layout.fillHeight: false
            spacing: Theme.space

            StandingsTable {
                brief: true
            }
            Repeater {
                model: dialog.lists.filter(each => each.items.length > 0)

                Card {
                    id: card

                    required property var modelData

                    Caption {
                        text: card.modelData.name
                    }
                    Paragraph {
                        text: Array.from(card.modelData.items).join("\n")
                    }
                }
            }
        }
    }
}
