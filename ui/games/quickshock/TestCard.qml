import QtQuick
import QtQuick.Layouts
import Glovebox

// Who tests what, with what spend, and who follows or helps.
Card {
    id: card

    required property var heroes
    readonly property var others: heroes.filter(each => each.id !== who.chosen)
    readonly property var request: ({
        do: "test",
        character: who.chosen,
        ability: ability.chosen,
        spend: spend.within,
        difficulty: difficulty.within,
        followers: followers.chosen.filter(id => followers.options.some(each => each.id === id)),
        helper: helper.chosen ? { character: helper.chosen, spend: help.within } : null
    })

    // A spend is for one roll, so none is left standing to be paid again by accident.
    function clearSpends(): void {
        spend.value = 0
        helper.wanted = 0
        followers.chosen = []
    }

    Picker {
        id: who

        label: qsTr("Who")
        options: card.heroes
        onChosenChanged: spend.value = 0
    }

    Picker {
        id: ability

        label: qsTr("Ability")
        options: who.choice.generals.map(each => ({ id: each.id, pool: each.pool, about: each.about, name: Words.dotted([each.name, String(each.pool), each.modifier !== 0 ? qsTr("cards %1").arg(Words.signed(each.modifier)) : ""]) }))
        onChosenChanged: spend.value = 0
    }

    HStack {
        spacing: Theme.margin

        Amount {
            id: spend

            label: qsTr("Spend")
            highest: ability.choice.pool
        }

        Amount {
            id: difficulty

            label: qsTr("Difficulty")
            labelWidth: 0
            value: 4
            lowest: 1
            highest: 20
        }

        Spacer {}
    }

    HStack {
        visible: card.others.length > 0

        Picker {
            id: helper

            label: qsTr("Helper")
            options: [{ id: 0, name: qsTr("Nobody") }, ...card.others]
        }

        Amount {
            id: help

            visible: helper.chosen !== 0
            label: qsTr("Helper's spend")
            value: 2
            lowest: 1
            highest: 20
        }
    }

    HStack {
        visible: followers.options.length > 0
        spacing: Theme.gap

        Label {
            Layout.preferredWidth: Theme.px(84)
            text: qsTr("Piggyback")
            muted: true
            size: Theme.small
        }

        PartyPicker {
            id: followers

            options: card.others.filter(each => each.id !== helper.chosen)
            chosen: []
        }
    }

    Paragraph {
        visible: text !== ""
        text: Words.dotted([helper.chosen ? qsTr("A helper adds their spend, less 1.") : "", card.request.followers.length > 0 ? qsTr("Each follower pays 1 to share the result, or else adds 2 to the Difficulty.") : ""])
        muted: true
        size: Theme.small
    }
}
