pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Card {
    id: card

    required property var driver

    Budget {
        text: qsTr("Weapons")
        driver: card.driver
        purse: "weapons"
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.px(40)
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: Session.view.weapons
            }

            RankRow {
                required property var item
                readonly property var mount: card.driver.attacks.find(each => each.id === item.id)

                name: Words.dotted([item.name, mount?.usesAmmo ? qsTr("%n shot(s)", "", mount.ammo) : ""])
                about: item.about
                rank: mount?.count ?? 0
                request: count => ({ do: "set-weapon", character: card.driver.id, weapon: item.id, count })
            }
        }
    }
}
