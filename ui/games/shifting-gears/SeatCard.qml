pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A player between scenes, with their racer if they have one.
Card {
    id: card

    required property var item
    required property int index
    required property var racer
    property bool roomy: true
    readonly property bool ready: racer?.status === "ready"
    readonly property color tint: Theme.seat(item.colour)

    signal make(paper: bool)

    function status(): string {
        if (!ready)
            return racer ? qsTr("Being made") : qsTr("No racer yet")
        const owed = racer.owed > 0 ? qsTr("Owed %n scene(s)", "", racer.owed) : ""
        if (item.presence === "absent")
            return Words.dotted([qsTr("Away"), owed])
        if (racer.scene)
            return qsTr("Scene parked")
        return owed || (Session.view.cycle > 0 ? qsTr("Has had a turn") : qsTr("Ready"))
    }

    Layout.preferredWidth: 1
    Layout.fillHeight: true
    padding: roomy ? Theme.padding : Theme.px(10)
    spacing: roomy ? Theme.space : Theme.tight
    border.color: ready && racer.id === Session.view.next ? tint : Theme.divider

    HStack {
        spacing: Theme.space

        VStack {
            spacing: 0

            Label {
                Layout.fillWidth: true
                text: card.racer?.name || card.item.name
                color: card.tint
                size: card.roomy ? Theme.title : Theme.px(18)
                strong: true
            }
            Label {
                Layout.fillWidth: true
                text: Words.dotted([card.racer?.name ? card.item.name : "", card.racer?.car ?? ""])
                muted: true
                size: Theme.px(15)
            }
        }
        Car {
            racer: card.racer ?? { paint: "", car: "", colour: card.item.colour }
            length: Theme.px(card.roomy ? 216 : 96)
            opacity: card.ready && card.item.presence === "present" ? 1 : 0.25
        }
    }
    HStack {
        visible: card.ready
        spacing: Theme.gap

        Repeater {
            model: card.ready ? card.racer.columns.map(column => [column.resourceName, Words.dice(column.value)]).concat([[qsTr("Victory"), card.racer.victory]]) : []

            GridStack {
                id: figure

                required property var modelData
                required property int index

                Layout.preferredWidth: card.roomy ? 1 : implicitWidth
                columns: card.roomy ? 1 : 2
                rowSpacing: 0

                Label {
                    text: figure.modelData[0]
                    muted: true
                    size: Theme.small
                }
                Label {
                    Layout.fillWidth: true
                    text: figure.modelData[1]
                    color: figure.index === 3 ? Theme.prize : Theme.text
                    size: card.roomy ? Theme.px(24) : Theme.body
                    strong: true
                }
            }
        }
    }
    HStack {
        Layout.minimumHeight: Theme.px(32)
        spacing: Theme.px(6)

        Label {
            Layout.fillWidth: true
            text: card.status()
            muted: true
            size: Theme.px(15)
        }
        ActionButton {
            visible: card.ready && card.racer.owed > 0
            text: qsTr("Pass")
            name: qsTr("%1 passes").arg(card.racer?.label ?? "")
            quiet: true
            compact: true
            request: visible ? { do: "pass", racer: card.racer?.id } : null
        }
        ActionButton {
            visible: card.ready && card.racer.owed > 0
            text: qsTr("Play scene")
            name: qsTr("Play %1's scene").arg(card.racer?.label ?? "")
            key: card.index + 1
            compact: true
            request: visible ? { do: "start-life", racer: card.racer?.id } : null
        }
        Button {
            visible: !card.racer
            text: qsTr("From paper")
            name: qsTr("Enter %1's racer from paper").arg(card.item.name)
            tip: qsTr("Enter a racer that has been played already, as it stands")
            quiet: true
            compact: true
            onActivated: card.make(true)
        }
        Button {
            visible: !card.ready
            text: card.racer ? qsTr("Carry on") : qsTr("Make a racer")
            name: qsTr("Work on %1's racer").arg(card.item.name)
            key: card.index + 1
            compact: true
            onActivated: card.make(false)
        }
    }
}
