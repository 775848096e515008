pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Chooses one of some players.
Flow {
    id: picker

    property var seats: Session.table.present
    property int seat: 0

    Layout.fillWidth: true
    spacing: Theme.px(6)

    Repeater {
        model: KeyedModel {
            items: picker.seats
        }

        Chip {
            required property var item

            text: item.name
            tint: Theme.seat(item.colour)
            selected: item.id === picker.seat
            onActivated: picker.seat = item.id
        }
    }
}
