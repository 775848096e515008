pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// One character's part in a fight: the spend, the die, and what came of it.
Card {
    id: card

    required property var fighter
    required property bool declaring
    required property bool isNext
    required property int dieSize
    readonly property var hero: Session.view.characters.find(each => each.id === fighter.id) ?? null
    readonly property int pool: hero?.generals.find(each => each.id === "fighting").pool ?? 0
    readonly property bool rolled: fighter.die > 0
    readonly property var taken: hero?.hand.find(each => each.card === fighter.card) ?? null
    readonly property color tint: Theme.seat(hero?.colour ?? -1)

    function prospect(): string {
        if (fighter.needed > 6)
            return qsTr("Can't pass")
        return fighter.needed <= 1 ? qsTr("Can't fail") : qsTr("Needs %1+").arg(fighter.needed)
    }

    Layout.preferredWidth: 1
    Layout.fillHeight: true
    padding: Theme.space
    border.width: 2
    border.color: isNext ? tint : color

    Label {
        Layout.fillWidth: true
        text: card.hero?.label ?? ""
        color: card.tint
        size: Theme.large
        strong: true
    }

    HStack {
        spacing: Theme.space

        Dice {
            Layout.fillWidth: false
            Layout.preferredWidth: card.dieSize
            tag: "fighter/" + card.fighter.id
            faces: card.rolled ? [card.fighter.die] : []
            waiting: 1
            target: Math.max(1, Math.min(7, card.fighter.needed))
            size: card.dieSize
            tint: card.tint
        }

        Label {
            Layout.fillWidth: true
            text: card.rolled ? Words.signed(card.fighter.margin) : card.prospect()
            color: card.rolled ? (card.fighter.margin >= 0 ? Theme.good : Theme.warning) : Theme.text
            size: card.rolled ? Theme.score : Theme.px(18)
            strong: true
        }
    }

    Stepper {
        Layout.fillWidth: false
        visible: card.declaring
        name: qsTr("%1's spend").arg(card.hero?.label ?? "")
        text: qsTr("Spend %1").arg(value)
        value: card.fighter.spend
        highest: card.fighter.spend + card.pool
        onStepped: to => Session.play({ do: "declare", character: card.fighter.id, spend: to })
    }

    Paragraph {
        text: Words.dotted([card.declaring ? "" : qsTr("Spend %1").arg(card.fighter.spend), qsTr("Pool %1").arg(card.pool), card.fighter.modifier !== 0 ? qsTr("Modifier %1").arg(Words.signed(card.fighter.modifier)) : ""])
        size: Theme.small
    }

    Paragraph {
        visible: text !== ""
        text: Words.dotted([card.fighter.cardName ? qsTr("Takes %1").arg(card.fighter.cardName) : "", card.fighter.hasBenefit ? qsTr("Earns a benefit") : "", card.fighter.owesToll ? qsTr("Owes the Toll") : ""])
        color: card.fighter.cardName ? Theme.warning : Theme.prize
        strong: true
    }

    Paragraph {
        visible: Boolean(card.taken)
        text: card.taken ? [card.taken.modifies, card.taken.effect, card.taken.wayOut].filter(each => each).join("\n") : ""
        size: Theme.small
    }

    When {
        active: Boolean(card.hero)

        Tally {
            hero: card.hero
        }
    }
}
