import QtQuick
import Glovebox

Card {
    id: card

    required property var drivers
    readonly property var request: ({ do: "threaten", target: target.chosen, threat: threat.chosen, vehicle: hits.chosen === "vehicle", by: source.chosen || null, times: times.within, armour: armour.within })

    Picker {
        id: target

        label: qsTr("Target")
        options: card.drivers
    }

    Picker {
        id: hits

        label: qsTr("Hits")
        options: [{ id: "driver", name: qsTr("The driver") }, { id: "vehicle", name: qsTr("The vehicle") }]
    }

    Picker {
        id: threat

        label: qsTr("Threat")
        options: Session.view.threats
    }

    Picker {
        id: source

        label: qsTr("From")
        options: [{ id: 0, name: qsTr("Nobody") }, ...card.drivers.filter(each => each.id !== target.chosen)]
    }

    HStack {
        spacing: Theme.margin

        Amount {
            id: times

            label: qsTr("Times")
            lowest: 1
            highest: 10
        }

        Amount {
            id: armour

            visible: highest > 0
            label: qsTr("Body armour")
            highest: hits.chosen === "vehicle" ? 0 : 20
        }
    }
}
