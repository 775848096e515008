pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Chooses one of some things, each with an id and a name. It falls back to the first if the choice goes away.
HStack {
    id: picker

    property string label
    required property var options
    property var wanted: null
    // A menu, for more options than a row of chips can hold.
    property bool folded: false
    property int labelWidth: Theme.px(84)
    readonly property var choice: options.find(each => each.id === wanted) ?? options[0] ?? null
    readonly property var chosen: choice?.id ?? null

    spacing: labelWidth > 0 ? Theme.gap : 0

    Label {
        Layout.preferredWidth: picker.labelWidth
        Layout.alignment: Qt.AlignTop
        topPadding: Theme.px(6)
        text: picker.label
        muted: true
        size: Theme.small
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                // A screen holds many pickers for its other modes, whose chips would slow every action.
                items: picker.visible && !picker.folded ? picker.options : []
            }

            Chip {
                required property var item

                text: item.label ?? item.name
                name: Words.fill(qsTr("%1: %2"), [picker.label, text])
                tip: item.about ?? ""
                tint: item.colour === undefined ? Theme.muted : Theme.seat(item.colour)
                selected: item.id === picker.chosen
                onActivated: picker.wanted = item.id
            }
        }

        Dropdown {
            visible: picker.folded
            name: picker.label
            text: picker.choice?.name ?? ""
            options: picker.options
            onPicked: option => picker.wanted = option.id
        }
    }
}
