pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The choices that a table makes before its first scenario.
Card {
    id: card

    function setRule(rule: string, value: int): void {
        Session.play({ do: "set-house-rule", rule, value })
    }

    Caption {
        text: qsTr("How this campaign plays")
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        TitledChoice {
            text: qsTr("Horror")
            about: qsTr("The third Injury or Shock is the last.")
            selected: !Session.view.occultAdventure
            onActivated: if (!selected) card.setRule("occult-adventure", 0)
        }

        TitledChoice {
            text: qsTr("Occult Adventure")
            about: qsTr("The fourth Injury or Shock is the last.")
            selected: Session.view.occultAdventure
            onActivated: if (!selected) card.setRule("occult-adventure", 1)
        }

        TitledChoice {
            text: qsTr("Major card on a miss by 3")
            about: qsTr("Gentler, as the designer has it.")
            selected: !Session.view.majorAtTwo
            onActivated: if (!selected) card.setRule("major-at-two", 0)
        }

        TitledChoice {
            text: qsTr("Major card on a miss by 2")
            about: qsTr("Harsher, as in the reference document.")
            selected: Session.view.majorAtTwo
            onActivated: if (!selected) card.setRule("major-at-two", 1)
        }
    }

    Paragraph {
        text: qsTr("The kind of hero sets each foe's Difficulties.")
        muted: true
        size: Theme.small
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: Session.view.settings
            }

            Chip {
                required property var item

                text: item.name
                selected: item.id === Session.view.setting
                onActivated: if (!selected) Session.play({ do: "choose-setting", setting: item.id })
            }
        }
    }
}
