pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Card {
    id: card

    required property var driver

    Budget {
        text: qsTr("Bonus features")
        driver: card.driver
        purse: "features"
    }

    Repeater {
        model: KeyedModel {
            items: card.driver.bonuses
        }

        HStack {
            id: bonus

            required property var item

            Paragraph {
                text: bonus.item.name
                color: Theme.seat(card.driver.colour)
                font.weight: Font.DemiBold
            }

            Button {
                name: qsTr("Remove %1").arg(bonus.item.name)
                iconName: "close"
                quiet: true
                compact: true
                onActivated: Session.play({ do: "remove-feature", character: card.driver.id, feature: bonus.item.feature, part: bonus.item.part })
            }
        }
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: Session.view.features
            }

            TitledChoice {
                required property var item

                text: item.name
                about: item.about
                tip: item.about
                selected: card.driver.bonuses.some(each => each.feature === item.id)
                onActivated: {
                    if (item.needsPart || item.id === "atv")
                        Hub.openDialog(Qt.resolvedUrl("FeatureDialog.qml"), { driver: card.driver, feature: item })
                    else
                        Session.play({ do: selected ? "remove-feature" : "add-feature", character: card.driver.id, feature: item.id })
                }
            }
        }
    }
}
