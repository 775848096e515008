pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    property int textSize: Theme.body

    Caption {
        text: qsTr("Clues found")
    }

    Paragraph {
        visible: Session.view.clues.length === 0
        text: qsTr("Nothing yet. Look in the right place with the right ability, and the clue is yours without a roll.")
        muted: true
        size: card.textSize
    }

    Repeater {
        model: KeyedModel {
            items: Array.from(Session.view.clues).reverse()
        }

        VStack {
            id: clue

            required property var item
            readonly property var finder: Session.view.characters.find(each => each.id === item.finder)

            spacing: 0

            Label {
                Layout.fillWidth: true
                text: Words.dotted([clue.item.abilityName, clue.finder?.label])
                color: Theme.seat(clue.finder?.colour ?? -1)
                size: card.textSize - Theme.px(2)
            }

            Paragraph {
                text: clue.item.text
                size: card.textSize
            }
        }
    }
}
