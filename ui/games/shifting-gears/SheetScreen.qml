pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Scroller {
    id: sheet

    required property var racer
    readonly property color tint: Theme.seat(racer.colour)
    readonly property bool retired: racer.status === "retired"

    inset: Math.max(Theme.margin, (width - Theme.px(1400)) / 2)

    Card {
        Layout.topMargin: Theme.gap

        HStack {
            spacing: Theme.margin

            Likeness {
                member: sheet.racer.id
            }
            Car {
                visible: sheet.width >= Theme.px(1100)
                racer: sheet.racer
                length: Theme.px(sheet.width < Theme.px(1280) ? 180 : 300)
            }
            VStack {
                Layout.preferredWidth: 1
                spacing: 2

                Label {
                    Layout.fillWidth: true
                    text: sheet.racer.name
                    color: sheet.tint
                    size: Theme.px(34)
                    strong: true
                }
                Label {
                    Layout.fillWidth: true
                    text: Words.dotted([sheet.retired ? qsTr("Retired") : "", Library.isWorkshop(Session.path) ? "" : qsTr("Played by %1").arg(sheet.racer.player), sheet.racer.car])
                    muted: true
                }
                Label {
                    Layout.fillWidth: true
                    text: Words.dotted([qsTr("%n win(s)", "", sheet.racer.wins), qsTr("Races with %1d6").arg(sheet.racer.pool)])
                    muted: true
                }
            }
            Repeater {
                model: sheet.racer.columns.map(column => [column.resourceName, Words.dice(column.value), Theme.text]).concat([[qsTr("Victory"), sheet.racer.victory, Theme.prize]])

                Figure {
                    required property var modelData

                    name: modelData[0]
                    value: modelData[1]
                    tint: modelData[2]
                }
            }
            MenuButton {
                name: qsTr("More for %1").arg(sheet.racer.name)
                key: "M"
                menu: Menu {
                    MenuItem {
                        text: qsTr("Correct the numbers…")
                        onTriggered: Hub.openDialog(Qt.resolvedUrl("CorrectionDialog.qml"), { racerId: sheet.racer.id })
                    }
                    MenuItem {
                        text: qsTr("Add a skill…")
                        onTriggered: Hub.openDialog(Qt.resolvedUrl("NewSkillDialog.qml"), { racerId: sheet.racer.id, attribute: "racing" })
                    }
                    MenuItem {
                        text: qsTr("Print or save as a file…")
                        onTriggered: Hub.openJournal("ExportDialog", { character: sheet.racer.id })
                    }
                    MenuItem {
                        text: sheet.retired ? qsTr("Come out of retirement") : qsTr("Retire")
                        request: ({ do: sheet.retired ? "unretire" : "retire", racer: sheet.racer.id })
                    }
                }
            }
        }
    }
    SkillColumns {
        Layout.fillHeight: false
        racer: sheet.racer
    }
    DetailCards {
        Layout.fillHeight: false
        racer: sheet.racer
    }
    StyleCard {
        Layout.bottomMargin: Theme.padding
        racer: sheet.racer
    }
    Filler {}
}
