pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    readonly property var mission: Session.view.mission
    readonly property var request: ({ do: "stack", name: thing.text, recorded: recorded.on })

    function clear(): void {
        thing.forget()
    }

    CardHeading {
        text: qsTr("The Stack")
        budget: Words.fill(qsTr("%1 of %2 places"), [card.mission.packed, card.mission.places])
    }

    Paragraph {
        text: qsTr("The gear that Nexus holds ready to splice to the team.")
        muted: true
        size: Theme.small
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: card.mission.stack.map(each => Object.assign({ id: each.name }, each))
            }

            Button {
                required property var item

                width: Math.min(implicitWidth, parent.width)
                text: item.name
                iconName: "close"
                compact: true
                name: qsTr("Take out %1").arg(item.name)
                tip: name
                tint: item.recorded ? Theme.prize : Theme.text
                onActivated: Session.play({ do: "unstack", name: item.name })
            }
        }
    }

    Field {
        id: thing

        placeholder: qsTr("+ Something to have ready")
        draftKey: "stack"
        onAccepted: Hub.perform(card.request)
    }

    Toggle {
        id: recorded

        text: qsTr("Recorded on the way, so it takes no place")
        Layout.fillWidth: true
        onActivated: on = !on
    }
}
