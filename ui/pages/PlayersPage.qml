pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Stage {
    caption: qsTr("Players")
    title: qsTr("Who is at the table")

    HStack {
        spacing: Theme.space

        Card {
            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop

            Caption {
                text: qsTr("Players")
            }
            Paragraph {
                text: qsTr("Someone who is away is skipped, and is still owed their turns when they come back.")
                muted: true
            }
            Repeater {
                model: KeyedModel {
                    items: Session.table.seats
                }

                PlayerRow {}
            }
            Field {
                name: qsTr("New player")
                placeholder: qsTr("+ Add a player")
                draftKey: "new-player"
                request: name => ({ do: "join", name })
            }

            Field {
                visible: Session.table.hasGm && !Session.table.seats.some(each => each.gm && each.presence !== "left")
                placeholder: qsTr("+ Add the GM")
                draftKey: "new-gm"
                request: name => ({ do: "join", name, gm: true })
            }
        }
        VStack {
            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop
            spacing: Theme.space

            BoundaryList {
                kind: "line"
                heading: qsTr("Lines")
                meaning: qsTr("Things that never enter our story. Anyone can add one, nobody has to explain, and no name is kept.")
                prompt: qsTr("+ Add a line")
            }
            BoundaryList {
                kind: "veil"
                heading: qsTr("Veils")
                meaning: qsTr("Things that may happen, but off screen. Press X at any time to pause and see both lists.")
                prompt: qsTr("+ Add a veil")
            }
        }
    }
    Filler {}

    next: NextStep {
        text: qsTr("To the table")
        onTaken: Hub.show("table")
    }
}
