pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Where the cycle stands, as a row of steps.
HStack {
    id: strip

    readonly property var racers: Session.view.racers.filter(racer => racer.status === "ready" && racer.presence !== "left")
    readonly property int lead: Session.table.scene?.lead ?? -1
    readonly property bool raceOpen: Session.table.scenes.some(scene => scene.kind === "race")
    // The room that the names may take. Past it they give way to a count.
    required property real room
    readonly property bool crowded: racers.reduce((sum, racer) => sum + Theme.px(48 + 8 * racer.label.length), Theme.px(80)) > room

    spacing: Theme.px(6)

    Chip {
        text: qsTr("Race")
        enabled: false
        selected: strip.lead === 0
        done: Session.view.cycle > 0 && !strip.raceOpen
    }
    Repeater {
        model: KeyedModel {
            items: strip.crowded ? [] : strip.racers
        }

        Chip {
            required property var item

            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            text: item.label
            enabled: false
            selected: strip.lead === item.id
            done: item.owed === 0 && item.taken > 0 && !item.scene
        }
    }
    Chip {
        readonly property int owed: strip.racers.reduce((sum, racer) => sum + racer.owed, 0)

        visible: strip.crowded
        text: owed > 0 ? qsTr("Real life: %1 to come").arg(owed) : qsTr("Real life")
        done: owed === 0 && !strip.racers.some(racer => racer.scene)
        enabled: false
        selected: strip.lead > 0
    }
}
