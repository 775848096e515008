pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A Threat on its way to being a wound, with the Glory that can be spent on the way.
Card {
    id: card

    readonly property var harm: Session.view.harm
    readonly property var target: Session.view.characters.find(each => each.id === harm?.target)
    readonly property var source: Session.view.characters.find(each => each.id === harm?.source)
    readonly property bool landed: harm?.location > 0
    readonly property string nextText: landed ? qsTr("Take the wound") : qsTr("Roll the damage")
    readonly property var request: landed ? { do: "take-wound" } : { do: "roll-damage", damageGlory: damage.within, resistGlory: resistance.within }

    function words(): string {
        const victim = harm.toVehicle ? qsTr("%1's vehicle").arg(target.label) : target.label
        if (landed)
            return Words.fill(qsTr("%1 takes %2 damage to %3, which goes from %4 to %5."), [victim, harm.wound, harm.lands.name, harm.lands.dice, harm.leaves])
        return Words.fill(qsTr("%1 faces %2 dice of damage."), [victim, harm.dice])
    }

    visible: Boolean(target)
    border.color: Theme.warning
    onLandedChanged: damage.value = resistance.value = 0

    Paragraph {
        text: card.harm && card.target ? card.words() : ""
        size: Theme.large
        font.weight: Font.DemiBold
    }

    Paragraph {
        visible: text !== ""
        text: [card.harm?.carried > 0 ? qsTr("The attack's Outcome adds %1 to the damage.").arg(card.harm.carried) : "", card.landed ? qsTr("Each die that is lost soaks up its own rank: the fourth takes 4, and the third 3.") : ""].join(" ").trim()
        muted: true
        size: Theme.small
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.padding

        Amount {
            id: damage

            visible: !card.landed && highest > 0
            label: qsTr("%1's Glory, for more damage").arg(card.source?.label ?? "")
            highest: card.source?.glory ?? 0
        }

        Amount {
            id: resistance

            visible: !card.landed && highest > 0
            label: qsTr("%1's Glory, to resist").arg(card.target?.label ?? "")
            highest: card.target?.glory ?? 0
        }

        Repeater {
            model: card.landed ? Array.of(card.source, card.target).filter(each => each) : []

            ActionButton {
                required property var modelData

                text: qsTr("%1 spends Glory to reroll the location").arg(modelData.label)
                request: ({ do: "reroll-location", character: modelData.id })
            }
        }
    }
}
