pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The foe, the running total with the chance to win, and everyone's one roll.
VStack {
    id: board

    required property var fight
    // For the table view, which is larger and has nothing to press.
    property bool watching: false
    readonly property bool decided: fight.next === 0 && !fight.declaring

    Layout.fillHeight: false
    spacing: Theme.space

    Card {
        HStack {
            spacing: Theme.margin

            VStack {
                Layout.preferredWidth: 1
                spacing: 2

                Caption {
                    Layout.fillWidth: true
                    text: qsTr("Objective: %1").arg(board.fight.objectiveName)
                }

                Label {
                    Layout.fillWidth: true
                    text: board.fight.foeName
                    size: Theme.px(board.watching ? 40 : 26)
                    strong: true
                }

                Paragraph {
                    text: Words.fill(qsTr("Minor: %1 · Major: %2"), [board.fight.minorName, board.fight.majorName])
                    muted: true
                    size: Theme.small
                }
            }

            Figure {
                name: qsTr("Difficulty")
                value: board.fight.difficulty
            }

            Figure {
                name: qsTr("Toll")
                value: board.fight.toll
            }

            Figure {
                name: qsTr("Total")
                value: Words.signed(board.fight.total)
                tint: board.fight.declaring ? Theme.muted : (board.fight.total >= 0 ? Theme.good : Theme.warning)
            }

            Figure {
                visible: board.decided || Preferences.showOdds
                name: board.decided ? qsTr("Outcome") : qsTr("To win")
                value: board.decided ? (board.fight.won ? qsTr("Won") : qsTr("Lost")) : Words.percent(board.fight.chance)
                tint: board.decided ? (board.fight.won ? Theme.good : Theme.warning) : Theme.prize
            }
        }
    }

    GridStack {
        columns: Math.max(1, Math.min(board.fight.fighters.length, Math.floor(board.width / Theme.px(210))))
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: board.fight.fighters
            }

            FighterCard {
                required property var item

                fighter: item
                declaring: board.fight.declaring && !board.watching
                isNext: board.fight.next === item.id
                dieSize: Theme.px(board.watching ? 88 : 56)
            }
        }
    }

    Paragraph {
        visible: !board.decided
        text: board.fight.declaring ? qsTr("Everyone declares a spend before the first roll. The highest goes first.") : qsTr("Say what you do as you roll. A margin counts for at most +3, and a total of 0 or more wins.")
        muted: true
    }
}
