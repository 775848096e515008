import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var hero
    required property var fighters
    readonly property var request: Object.assign({ do: "attack", target: target.chosen, weapon: weapon.chosen }, circumstances.fields)

    Label {
        Layout.fillWidth: true
        text: qsTr("%1's turn").arg(card.hero.label)
        color: Theme.seat(card.hero.colour)
        size: Theme.large
        strong: true
    }

    Picker {
        id: target

        label: qsTr("Target")
        // The other side comes first.
        options: card.fighters.filter(each => each.id !== card.hero.id && each.hitPoints > 0).sort((a, b) => (a.extra === card.hero.extra) - (b.extra === card.hero.extra))
    }

    Picker {
        id: weapon

        label: qsTr("Weapon")
        options: Session.view.weapons.filter(each => each.id === "fists" || card.hero.weapons.includes(each.id)).reverse().map(each => ({ id: each.id, name: Words.dotted([each.name, each.damage]) }))
    }

    Circumstances {
        id: circumstances

        hero: card.hero
    }
}
