pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The dice that the other players still hold.
Card {
    id: hands

    required property var life
    readonly property bool crowded: life.hands.length > 4

    padding: Theme.space

    Paragraph {
        text: hands.life.stakeRoom > 0 ? Words.fill(qsTr("Round %1 takes %2d6 more of Trouble. Stake yours with a complication, or just roll and they are taken in turn."), [hands.life.round + 1, hands.life.stakeRoom])
                                       : qsTr("Trouble's pool for round %1 is full.").arg(hands.life.round + 1)
        muted: true
        size: Theme.px(15)
    }
    GridStack {
        columns: Math.min(4, hands.life.hands.length)
        columnSpacing: Theme.gap
        rowSpacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: hands.life.hands
            }

            Choice {
                id: hand

                required property var item
                required property int index

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                verticalPadding: Theme.px(hands.crowded ? 6 : 10)
                name: qsTr("%1 stakes Trouble").arg(item.player)
                key: Session.table.seats.filter(seat => seat.presence !== "left").findIndex(seat => seat.id === item.seat) + 1
                enabled: item.held > 0 && hands.life.stakeRoom > 0
                dimmed: !enabled
                Accessible.role: Accessible.Button
                onActivated: Hub.openDialog(Qt.resolvedUrl("StakeDialog.qml"), { hand: item, life: hands.life })
                contentItem: HStack {
                    spacing: Theme.gap

                    Label {
                        Layout.maximumWidth: hand.width * 0.42
                        text: hand.item.player
                        color: Theme.seat(hand.item.colour)
                        strong: true
                    }
                    Pips {
                        count: hand.item.held
                        capacity: hand.item.held + hand.item.staked
                        tint: Theme.neutral
                    }
                    Label {
                        text: hand.item.held > 0 ? qsTr("Stake") : ""
                        size: Theme.px(15)
                    }
                }
            }
        }
    }
}
