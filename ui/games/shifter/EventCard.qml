import QtQuick
import QtQuick.Layouts
import Glovebox

// Something in the Matrix that makes Shifters more or less likely.
Card {
    id: card

    required property var shifters
    // An event in a natural variant touches only those who were born there.
    readonly property bool atHome: String(what.chosen).startsWith("own-")
    readonly property var request: ({ do: "stability-event", event: what.chosen, characters: touched.chosen, amount: amount.within })

    onAtHomeChanged: touched.chosen = atHome ? [] : Qt.binding(() => shifters.filter(each => !each.extra).map(each => each.id))

    Caption {
        text: qsTr("An event in the Matrix")
    }

    Picker {
        id: what

        label: qsTr("What happens")
        labelWidth: 0
        folded: true
        options: Session.view.events
    }

    PartyPicker {
        id: touched

        options: card.shifters
    }

    Paragraph {
        visible: card.atHome
        text: qsTr("Choose whose it is.") + " " + Words.dotted(card.shifters.filter(each => each.details.variant).map(each => Words.fill(qsTr("%1: %2"), [each.label, each.details.variant])))
        size: Theme.small
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Amount {
            id: amount

            label: what.choice.loss ? qsTr("Loss") : qsTr("Gain")
            labelWidth: 0
            value: Session.view.smallChange
            lowest: 1
            highest: Session.view.fullStability
        }

        Chip {
            text: qsTr("Small")
            selected: amount.within === Session.view.smallChange
            onActivated: amount.value = Session.view.smallChange
        }

        Chip {
            text: qsTr("Large")
            selected: amount.within === Session.view.largeChange
            onActivated: amount.value = Session.view.largeChange
        }
    }

    Paragraph {
        text: qsTr("The longer a Shifter has served Nexus, the more its fortunes matter to them, and the less their own variant's do.")
        muted: true
        size: Theme.small
    }
}
