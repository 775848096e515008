pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A driver's Abilities or a vehicle's ratings, with their wounds.
Card {
    id: card

    required property var driver
    property bool ofVehicle: false

    Layout.preferredWidth: 1
    Layout.alignment: Qt.AlignTop

    Budget {
        text: card.ofVehicle ? qsTr("Vehicle") : qsTr("Abilities")
        driver: card.driver
        purse: card.ofVehicle ? "parts" : "abilities"
    }

    Repeater {
        model: KeyedModel {
            items: card.ofVehicle ? card.driver.parts : card.driver.abilities
        }

        RankRow {
            required property var item

            name: item.name
            about: item.dice < item.rank ? Words.dotted([item.lost > 0 ? qsTr("%1 lost").arg(item.lost) : "", item.stunned > 0 ? qsTr("%1 stunned").arg(item.stunned) : ""]) : item.about
            rank: item.rank
            lit: item.dice
            lowest: 1
            capacity: 5
            tint: Theme.seat(card.driver.colour)
            request: to => ({ do: "set-rank", character: card.driver.id, [card.ofVehicle ? "part" : "ability"]: item.id, to })
        }
    }
}
