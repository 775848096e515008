import QtQuick
import Glovebox

TroubleDialog {
    id: dialog

    required property var hand
    required property var life
    // An even share to start with, which leaves room for the others.
    property int count: Math.max(1, Math.min(hand.held, Math.floor(life.stakeRoom / Math.max(1, Array.from(life.hands).filter(each => each.held > 0).length))))

    title: qsTr("%1 makes trouble").arg(hand.player)
    hint: qsTr("Say how things get worse for %1, and put dice behind it. Staked dice stay in for every later round.").arg(life.driver.label)
    request: ({ do: "stake", player: hand.seat, count })
    confirmText: qsTr("Stake %1d6").arg(count)
    ideaTopic: life.friendlyRace ? "race-trouble" : "life-trouble"
    ideaCharacter: life.driver.id

    HStack {
        spacing: Theme.padding

        Pips {
            count: dialog.count
            capacity: dialog.hand.held
            size: Theme.px(28)
            tint: Theme.neutral
        }
        Stepper {
            name: qsTr("the stake")
            value: dialog.count
            lowest: 1
            highest: dialog.hand.held
            onStepped: to => dialog.count = to
        }
    }
}
