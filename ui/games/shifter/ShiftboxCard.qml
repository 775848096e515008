pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Card {
    id: card

    required property var shifter

    Caption {
        text: qsTr("Shiftbox")
    }

    GridStack {
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: Session.view.shiftboxes
            }

            TitledChoice {
                required property var item

                text: item.name
                about: item.about
                selected: item.id === card.shifter.shiftbox
                onActivated: if (!selected) Session.play({ do: "set-shiftbox", character: card.shifter.id, shiftbox: item.id })
            }
        }
    }

    Paragraph {
        visible: card.shifter.unfinished
        text: card.shifter.abilities.map(each => Words.fill(qsTr("%1: %2"), [each.name, each.about])).join("\n")
        muted: true
        size: Theme.small
    }
}
