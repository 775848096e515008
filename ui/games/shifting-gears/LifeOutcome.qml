import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var life
    required property var racer
    // When the next step is to buy the loss off, the other way stands here.
    property bool offersLoss: false
    readonly property bool choosing: life.phase === "short"

    signal addSkill

    function headline(): string {
        if (choosing)
            return qsTr("%1 comes up %n point(s) short", "", life.pointsShort).arg(racer.label)
        return ({ won: qsTr("%1 comes out on top"), level: qsTr("%1 scrapes a draw"), paid: qsTr("%1 buys a way out"), lost: qsTr("%1 pays the price") })[life.outcome]?.arg(racer.label) ?? ""
    }

    function effect(): string {
        if (choosing)
            return Words.fill(racer.victory < life.price ? qsTr("There are too few winnings to fix it, so %1 will fall from %2d6 to %3d6.") : qsTr("Spend winnings to fix it, or let %1 fall from %2d6 to %3d6."), [life.resourceName, life.resourceValue, life.resourceValue - life.loss])
        const sentence = !life.resourceMoved ? qsTr("%1 stays at %2d6.") : (life.outcome === "won" ? qsTr("%1 rises to %2d6.") : qsTr("%1 falls to %2d6."))
        return Words.fill(sentence, [life.resourceName, life.resourceValue]) + " " + qsTr("Tell how it plays out.")
    }

    padding: Theme.px(20)

    Paragraph {
        text: card.headline()
        color: card.choosing || card.life.outcome === "lost" ? Theme.warning : (card.life.outcome === "won" ? Theme.good : Theme.text)
        size: Theme.px(26)
        strong: true
    }
    Paragraph {
        text: card.effect()
        size: Theme.px(18)
    }
    HStack {
        Layout.topMargin: Theme.gap
        spacing: Theme.padding

        ActionButton {
            visible: card.choosing && !card.offersLoss
            text: qsTr("Buy it off for %n Victory dice", "", card.life.price)
            key: "B"
            tint: dimmed ? Theme.muted : Theme.prize
            request: ({ do: "buy-off" })
        }
        ActionButton {
            visible: card.offersLoss
            text: qsTr("Take the loss")
            request: ({ do: "take-loss" })
        }
        Button {
            visible: !card.choosing && !card.life.skillAdded
            text: qsTr("What did %1 learn? Add a skill").arg(card.racer.label)
            iconName: "plus"
            onActivated: card.addSkill()
        }
        Paragraph {
            text: qsTr("%n Victory dice in hand", "", card.racer.victory)
            color: Theme.prize
        }
    }
}
