pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// What the table is about to do, as a row of chips beside a stage's title.
HStack {
    id: modes

    required property var options
    property string wanted
    // Gives each chip its number as a key.
    property bool numbered: false
    readonly property string chosen: (options.find(each => each.id === wanted) ?? options[0]).id

    spacing: Theme.px(6)

    Repeater {
        model: KeyedModel {
            items: modes.options
        }

        Chip {
            required property var item
            required property int index

            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            text: item.name
            key: modes.numbered ? String(index + 1) : ""
            selected: item.id === modes.chosen
            onActivated: modes.wanted = item.id
        }
    }
}
