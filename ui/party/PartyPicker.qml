pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Chooses several characters, and remembers the order of choosing.
Flow {
    id: picker

    required property var options
    property var chosen: options.filter(each => !each.extra).map(each => each.id)

    Layout.fillWidth: true
    spacing: Theme.px(6)

    Repeater {
        model: KeyedModel {
            items: picker.visible ? picker.options : []
        }

        Chip {
            required property var item

            text: item.label
            tint: Theme.seat(item.colour)
            selected: picker.chosen.includes(item.id)
            Accessible.role: Accessible.CheckBox
            onActivated: picker.chosen = selected ? picker.chosen.filter(id => id !== item.id) : picker.chosen.concat(item.id)
        }
    }
}
