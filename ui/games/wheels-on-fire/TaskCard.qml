import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var drivers
    property alias label: who.label
    readonly property var driver: who.choice
    readonly property var task: Object.assign({ character: driver.id, difficulty: difficulty.within, edge: Object.assign({ ability: ability.chosen }, edgeRow.edge) }, means.choice.fields)

    function counted(name: string, dice: int): string {
        return Words.fill(qsTr("%1 %2"), [name, dice])
    }

    Layout.preferredWidth: 1
    Layout.alignment: Qt.AlignTop

    Picker {
        id: who

        label: qsTr("Who")
        options: card.drivers
    }

    Picker {
        id: ability

        label: qsTr("Ability")
        options: card.driver.abilities.map(each => ({ id: each.id, name: card.counted(each.name, each.dice), about: each.about }))
    }

    Picker {
        id: means

        label: qsTr("With")
        folded: true
        options: [
            { id: "nothing", name: qsTr("No Skill"), fields: {} },
            ...Session.view.skills.map(each => ({ id: each.id, name: card.counted(each.name, card.driver.skills[each.id] ?? 0), fields: { skill: each.id } })),
            ...card.driver.parts.map(each => ({ id: "part/" + each.id, name: card.counted(each.name, each.dice), fields: { part: each.id } })),
            ...Session.view.powers.filter(each => card.driver.powers.includes(each.id)).map(each => ({ id: "power/" + each.id, name: each.name, fields: { power: each.id } }))
        ]
    }

    HStack {
        spacing: Theme.gap

        Amount {
            id: difficulty

            label: qsTr("Difficulty")
            value: 6
            lowest: 2
            highest: 10
        }

        Paragraph {
            text: Session.view.difficulties.find(each => Number(each.difficulty) === difficulty.within)?.name ?? ""
            muted: true
        }
    }

    EdgeRow {
        id: edgeRow

        driver: card.driver
    }
}
