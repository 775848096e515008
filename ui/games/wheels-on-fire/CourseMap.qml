pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The course from left to right, with a lane for each driver. Every leg is as wide as any other.
Rectangle {
    id: map

    required property var run
    property int laneHeight: Theme.px(32)
    property int textSize: Theme.px(13)
    readonly property var legs: run.course.legs
    readonly property bool arena: run.course.kind === "arena"
    readonly property int carLength: 3 * Math.round(laneHeight * 0.86)
    readonly property int headHeight: 4.4 * textSize
    // Past the last leg there is room for a car that has cleared it.
    readonly property real roadLength: width - 2 * Theme.space - carLength
    readonly property real legWidth: (arena ? width : roadLength + Theme.space - Theme.tight) / Math.max(1, legs.length)

    // A car stands wholly on its own leg, or on the middle of one that is too short for it.
    function progressOf(entrant: var, index: int): real {
        if (arena)
            return index % 2 ? 0.7 : 0.25
        if (entrant.leg >= legs.length)
            return legs.length > 0 ? 1 : 0
        const slack = legWidth - carLength - 2 * Theme.tight
        const share = slack > 0 ? entrant.progress / Math.max(1, entrant.needed - 1) : 0.5
        return Math.max(0, entrant.leg * legWidth + Theme.tight + share * slack - Theme.space) / roadLength
    }

    function standing(entrant: var): string {
        if (run.over && run.quarry)
            return entrant.id !== run.quarry ? "" : (run.places[0] === entrant.id ? qsTr("escaped") : qsTr("caught"))
        if (run.over)
            return entrant.outAt > 0 ? qsTr("out") : qsTr("place %1").arg(run.places.indexOf(entrant.id) + 1)
        if (!entrant.running)
            return entrant.outAt > 0 ? qsTr("out") : qsTr("finished")
        return Words.dotted([entrant.id === run.quarry ? qsTr("quarry") : "", arena || entrant.leg >= legs.length ? "" : entrant.progress + "/" + entrant.needed])
    }

    Layout.fillWidth: true
    implicitHeight: headHeight + run.entrants.length * laneHeight + Theme.gap
    radius: Theme.cardRadius
    color: Theme.light ? Theme.control : Theme.panel
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The course")

    Repeater {
        model: map.legs.length

        Rectangle {
            id: stretch

            required property int index
            readonly property var leg: map.legs[index] ?? {}
            readonly property int traps: map.run.traps.filter(each => each.leg === index).length

            x: index * map.legWidth
            width: map.legWidth
            height: map.height
            radius: index === 0 ? map.radius : 0
            // The harder the leg, the hotter its road.
            color: Qt.alpha(Theme.accent, Math.max(0, (leg.difficulty ?? 0) - 4) * 0.03)

            Rectangle {
                x: parent.width - width
                visible: !map.arena
                width: 1
                height: parent.height
                color: Theme.border
            }

            Column {
                x: Theme.gap
                y: Theme.tight
                width: parent.width - x

                Label {
                    width: parent.width
                    text: stretch.leg.name || map.run.course.name || qsTr("Leg %1").arg(stretch.index + 1)
                    size: map.textSize
                    strong: true
                }

                Label {
                    width: parent.width
                    text: qsTr("Difficulty %1").arg(stretch.leg.difficulty)
                    muted: true
                    size: map.textSize
                }

                Label {
                    width: parent.width
                    text: Words.dotted([stretch.traps > 0 ? qsTr("%n trap(s)", "", stretch.traps) : "", stretch.leg.terrain])
                    color: Theme.warning
                    size: map.textSize
                }
            }
        }
    }

    Repeater {
        model: KeyedModel {
            items: map.run.entrants
        }

        Lane {
            required property var item
            required property int index
            readonly property var driver: Session.view.characters.find(each => each.id === item.id)

            x: Theme.space
            y: map.headHeight + index * height
            width: map.width - 2 * x
            height: map.laneHeight
            racer: Object.assign({}, driver, { label: Words.dotted([driver?.label, map.standing(item)]) })
            progress: map.progressOf(item, index)
            opacity: item.outAt > 0 ? 0.4 : 1
        }
    }
}
