import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: cards

    required property var racer

    spacing: Theme.space

    CarCard {
        Layout.preferredWidth: 1
        Layout.fillHeight: true
        racer: cards.racer
    }
    Card {
        Layout.preferredWidth: 1
        Layout.fillHeight: true

        Caption {
            text: qsTr("Job and friends")
        }
        Detail {
            racer: cards.racer
            detail: "job"
            label: qsTr("Job")
            ideaTopic: "job"
        }
        Detail {
            racer: cards.racer
            detail: "boss"
            label: qsTr("The boss's name")
            ideaTopic: "name"
        }
        Label {
            text: qsTr("Friends and family")
            muted: true
            size: Theme.small
        }
        ItemList {
            Layout.topMargin: -Theme.tight
            racer: cards.racer
            list: "people"
            prompt: qsTr("+ Add someone")
            aboutPrompt: qsTr("Who are they?")
            ideaTopic: "name"
        }
        Detail {
            racer: cards.racer
            detail: "pastimes"
            label: qsTr("For fun, besides racing")
            ideaTopic: "pastimes"
        }
    }
}
