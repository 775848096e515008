pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// Each player whose last character has left the story, with the way back in.
Repeater {
    model: KeyedModel {
        items: Session.table.seats.filter(seat => !seat.gm && seat.presence === "present" && Session.view.characters.some(each => each.seat === seat.id)
                                                  && Session.view.characters.every(each => each.seat !== seat.id || each.status === "retired"))
    }

    Card {
        id: card

        required property var item
        readonly property var lost: Session.view.characters.filter(each => each.seat === item.id).pop()

        padding: Theme.space
        border.color: Theme.warning

        HStack {
            Paragraph {
                text: qsTr("%1 is out of the story.").arg(card.lost?.label ?? "")
                color: Theme.warning
                strong: true
            }

            Button {
                text: qsTr("A new character for %1").arg(card.item.name)
                compact: true
                onActivated: Hub.beginCharacter(card.item.id)
            }
        }
    }
}
