pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// A racer's numbers, open to correction.
VStack {
    id: numbers

    required property var racer

    function entries(): var {
        const attributes = racer.columns.map(column => ({ id: column.id, name: column.name, value: column.dice }))
        const resources = racer.columns.map(column => ({ id: column.resource, name: column.resourceName, value: column.value }))
        const winnings = [{ id: "victory", name: qsTr("Victory dice"), value: racer.victory }, { id: "wins", name: qsTr("Wins"), value: racer.wins }]
        return resources.concat(winnings, racer.unfinished ? [] : [{ id: "owed", name: qsTr("Scenes owed"), value: racer.owed }].concat(attributes))
    }

    spacing: Theme.px(6)

    Repeater {
        model: KeyedModel {
            items: numbers.entries()
        }

        Correction {
            required property var item

            name: item.name
            value: item.value
            request: to => ({ do: "correct", racer: numbers.racer.id, what: item.id, to })
        }
    }
}
