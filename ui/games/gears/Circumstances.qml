pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The GM's modifier, and the talents that apply.
VStack {
    id: circumstances

    required property var hero
    property var wanted: []
    readonly property var fields: ({ modifier: modifier.within, talents: wanted.filter(name => hero.talents.some(each => each.name === name)) })

    Layout.fillHeight: false

    // A talent applies in its own circumstance, so it is chosen for each roll.
    Connections {
        target: Session

        function onAboutToThrow(): void {
            circumstances.wanted = []
        }
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Amount {
            id: modifier

            label: qsTr("Modifier")
            text: Words.signed(within)
            lowest: -20
            highest: 20
        }

        Dropdown {
            name: qsTr("Usual modifiers")
            text: options.find(each => Number(each.modifier) === modifier.within)?.name ?? name
            options: Session.view.difficulties
            onPicked: option => modifier.value = Number(option.modifier)
        }

        Repeater {
            model: circumstances.hero.talents

            Chip {
                required property var modelData

                text: modelData.name + " " + Words.signed(modelData.modifier)
                tip: modelData.circumstance
                tint: Theme.prize
                selected: circumstances.wanted.includes(modelData.name)
                Accessible.role: Accessible.CheckBox
                onActivated: circumstances.wanted = selected ? circumstances.wanted.filter(name => name !== modelData.name) : circumstances.wanted.concat(modelData.name)
            }
        }
    }
}
