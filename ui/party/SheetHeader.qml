pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: header

    required property var character
    property string about
    // Each has a name, a value and maybe a tint.
    required property var figures
    // Gives the numbers that a character's corrections offer, each with its id, name and value.
    required property var corrections
    property alias emblem: emblemRow.data
    readonly property bool retired: character.status === "retired"

    Layout.topMargin: Theme.gap

    HStack {
        spacing: Theme.margin

        Likeness {
            member: header.character.id
        }

        Row {
            id: emblemRow

            visible: children.length > 0 && header.width >= Theme.px(1100)
        }

        VStack {
            Layout.preferredWidth: 1
            spacing: 2

            Label {
                Layout.fillWidth: true
                text: header.character.name
                color: Theme.seat(header.character.colour)
                size: Theme.px(34)
                strong: true
            }

            Paragraph {
                text: Words.dotted([header.retired ? qsTr("Retired") : "", header.character.extra ? qsTr("An extra") : (Library.isWorkshop(Session.path) ? "" : qsTr("Played by %1").arg(header.character.player)), header.about])
                muted: true
                maximumLineCount: 2
                elide: Text.ElideRight
            }
        }

        Repeater {
            model: header.figures

            Figure {
                required property var modelData

                name: modelData.name
                value: modelData.value
                tint: modelData.tint ?? Theme.text
            }
        }

        MenuButton {
            name: qsTr("More for %1").arg(header.character.name)
            key: "M"

            menu: Menu {
                MenuItem {
                    text: qsTr("Correct the numbers…")
                    onTriggered: Hub.openDialog(Qt.resolvedUrl("NumbersDialog.qml"), { characterId: header.character.id, numbersOf: header.corrections })
                }

                MenuItem {
                    text: qsTr("Print or save as a file…")
                    onTriggered: Hub.openJournal("ExportDialog", { character: header.character.id })
                }

                MenuItem {
                    text: header.retired ? qsTr("Come out of retirement") : qsTr("Retire")
                    request: ({ do: header.retired ? "unretire" : "retire", character: header.character.id })
                }
            }
        }
    }
}
