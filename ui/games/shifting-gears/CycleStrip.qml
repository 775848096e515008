pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Where the cycle stands, as a row of steps.
RowLayout {
    id: strip

    readonly property var racers: Session.view.racers.filter(racer => racer.status === "ready" && racer.presence !== "left")
    readonly property int lead: Session.table.scene?.lead ?? -1
    readonly property bool raceOpen: Session.table.scenes.some(scene => scene.kind === "race")

    spacing: Theme.px(6)

    Chip {
        text: qsTr("Race")
        enabled: false
        selected: strip.lead === 0
        done: Session.view.cycle > 0 && !strip.raceOpen
    }
    Repeater {
        model: KeyedModel {
            items: strip.racers
        }

        Chip {
            required property var item

            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            horizontalPadding: strip.racers.length > 5 ? Theme.px(6) : Theme.space
            text: item.label
            enabled: false
            selected: strip.lead === item.id
            done: item.owed === 0 && item.taken > 0 && !item.scene
        }
    }
}
