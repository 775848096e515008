pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var racer
    readonly property var paints: [
        ["#d63a2f", qsTr("Red")], ["#f07d22", qsTr("Orange")], ["#f2b233", qsTr("Yellow")], ["#3f9e5a", qsTr("Green")],
        ["#22a6a1", qsTr("Teal")], ["#3b82d6", qsTr("Blue")], ["#7b52c7", qsTr("Purple")], ["#e0559c", qsTr("Pink")],
        ["#f1f2f4", qsTr("White")], ["#8a919c", qsTr("Primer grey")], ["#22252b", qsTr("Black")], ["#8a5634", qsTr("Rust")]
    ]

    function describe(details: var): void {
        Session.play({ do: "describe", racer: racer.id, details })
    }

    function suggest(): void {
        const [year, make, ...model] = Session.idea("car", racer.id).split(" ")
        describe({ year, make, model: model.join(" ") })
    }

    HStack {
        Caption {
            Layout.fillWidth: true
            text: qsTr("The car")
        }
        Button {
            Layout.topMargin: -Theme.gap
            Layout.bottomMargin: -Theme.gap
            text: qsTr("Find me a car")
            iconName: "idea"
            quiet: true
            compact: true
            repeatable: true
            onActivated: card.suggest()
        }
    }
    Car {
        Layout.alignment: Qt.AlignHCenter
        visible: card.racer.unfinished
        racer: card.racer
        length: Theme.px(270)
    }
    Likeness {
        visible: !card.racer.unfinished
        implicitWidth: picture !== 0 ? Theme.px(320) : Theme.px(130)
        implicitHeight: picture !== 0 ? Theme.px(180) : Theme.px(64)
        text: qsTr("Photo of the car")
        member: card.racer.id
        slot: "car"
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(5)

        Repeater {
            model: card.paints

            Pressable {
                id: swatch

                required property var modelData

                implicitWidth: Theme.px(28)
                implicitHeight: implicitWidth
                name: modelData[1]
                tip: name
                Accessible.role: Accessible.RadioButton
                selected: card.racer.paint === modelData[0]
                onActivated: card.describe({ colour: modelData[0] })
                background: Rectangle {
                    radius: width / 2
                    color: swatch.modelData[0]
                    border.color: swatch.selected ? Theme.text : Theme.outline
                    border.width: swatch.selected ? 3 : 1
                }
            }
        }
    }
    HStack {
        spacing: Theme.gap

        Detail {
            Layout.preferredWidth: 2
            racer: card.racer
            detail: "year"
            label: qsTr("Year")
        }
        Detail {
            Layout.preferredWidth: 3
            racer: card.racer
            detail: "make"
            label: qsTr("Make")
        }
        Detail {
            Layout.preferredWidth: 4
            racer: card.racer
            detail: "model"
            label: qsTr("Model")
        }
    }
    Detail {
        racer: card.racer
        detail: "condition"
        label: qsTr("Condition")
        ideaTopic: "condition"
    }
    Label {
        text: qsTr("Parts fitted")
        muted: true
        size: Theme.small
    }
    ItemList {
        Layout.topMargin: -Theme.tight
        racer: card.racer
        list: "parts"
        prompt: qsTr("+ Add a part")
        ideaTopic: "part"
    }
}
