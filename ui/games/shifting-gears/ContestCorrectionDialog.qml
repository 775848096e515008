pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Dialog {
    id: dialog

    readonly property var life: Session.view.life
    readonly property bool running: !life || life.phase === "running"
    readonly property var sides: life ? (running ? [life.driver] : []) : Session.view.race.lanes.filter(lane => !lane.out)

    title: qsTr("Correct the contest")
    hint: qsTr("Each correction is logged and can be undone.")
    closeText: qsTr("Done")

    Repeater {
        model: KeyedModel {
            items: dialog.sides
        }

        VStack {
            id: side

            required property var item

            Correction {
                name: qsTr("%1's points").arg(side.item.label)
                value: side.item.points
                request: to => ({ do: "correct", racer: side.item.id, what: "points", to })
            }
            Correction {
                name: qsTr("%1's pool").arg(side.item.label)
                value: side.item.pool
                request: to => ({ do: "correct", racer: side.item.id, what: "pool", to })
            }
        }
    }
    Correction {
        visible: Boolean(dialog.life) && dialog.running
        name: qsTr("Trouble's points")
        value: dialog.life?.trouble.points ?? 0
        request: to => ({ do: "correct-trouble", to })
    }
    Repeater {
        model: KeyedModel {
            items: dialog.life?.hands ?? []
        }

        Correction {
            required property var item

            name: qsTr("Trouble dice that %1 holds").arg(item.player)
            value: item.held
            request: to => ({ do: "correct-trouble", player: item.seat, to })
        }
    }
}
