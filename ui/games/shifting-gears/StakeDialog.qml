import QtQuick
import Glovebox

Dialog {
    id: dialog

    required property var hand
    required property var life
    // An even share to start with, which leaves room for the others.
    property int count: Math.max(1, Math.min(hand.held, Math.floor(life.stakeRoom / Math.max(1, Array.from(life.hands).filter(each => each.held > 0).length))))

    title: qsTr("%1 makes trouble").arg(hand.player)
    hint: qsTr("Say how things get worse for %1, and put dice behind it. Staked dice stay in for every later round.").arg(life.driver.label)
    wantedWidth: 640
    onOpened: story.focusEditor()
    buttons: [
        Button {
            text: qsTr("Give me trouble")
            iconName: "idea"
            repeatable: true
            onActivated: story.suggest()
        },
        ActionButton {
            id: confirm

            text: qsTr("Stake %1d6").arg(dialog.count)
            primary: true
            request: ({ do: "stake", player: dialog.hand.seat, count: dialog.count, text: story.text })
        }
    ]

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
    Field {
        id: story

        label: qsTr("What happens (optional)")
        draftKey: "complication"
        minimumLines: 2
        ideaTopic: dialog.life.friendlyRace ? "race-trouble" : "life-trouble"
        ideaCharacter: dialog.life.driver.id
        onAccepted: confirm.activated()
    }
    Paragraph {
        visible: text !== ""
        text: confirm.verdict.reason
        color: Theme.warning
    }
    Connections {
        target: Session

        function onTold(): void {
            story.forget()
            dialog.close()
        }
    }
}
