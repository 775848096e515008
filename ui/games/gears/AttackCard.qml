import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var hero
    required property var fighters
    readonly property var request: Object.assign({ do: "attack", target: target.chosen, weapon: weapon.chosen, speciality: speciality.chosen }, circumstances.fields)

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
        options: Session.view.weapons.filter(each => card.hero.weapons.includes(each.id)).reverse().map(each => ({ id: each.id, skill: each.skill, name: Words.dotted([each.name, each.damage]) }))
    }

    Picker {
        id: speciality

        visible: options.length > 1
        label: qsTr("Skill")
        options: card.hero.skills.filter(each => each.skill === weapon.choice?.skill && each.speciality).sort((a, b) => b.rank - a.rank).map(each => ({ id: each.speciality, name: each.name }))
    }

    Circumstances {
        id: circumstances

        hero: card.hero
    }
}
