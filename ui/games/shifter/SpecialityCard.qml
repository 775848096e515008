pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var shifter

    Caption {
        text: qsTr("Speciality: one more card for a whole family")
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: Session.view.families
            }

            Chip {
                required property var item

                text: item.name
                selected: item.id === card.shifter.speciality
                onActivated: if (!selected) Session.play({ do: "set-speciality", character: card.shifter.id, family: item.id })
            }
        }
    }
}
