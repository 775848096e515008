pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The track and a row for each racer. When they can't all fit, each row takes in its own lane.
VStack {
    id: field

    required property var race
    required property var odds
    required property real room
    property bool controls: true
    readonly property int count: race.lanes.length
    readonly property bool started: race.phase !== "grid"
    readonly property bool merged: count * Theme.px(started ? 114 : 80) + Theme.px(32) > room
    readonly property int best: Math.max(1, ...race.lanes.map(lane => lane.points))

    // How far along the road a car is, from 0 to 1. Gaps are drawn wider than life, so that a point shows.
    function progress(lane: var): real {
        const lead = race.atTheLine || race.phase !== "running" ? Number(started) : (race.lead > 0 ? 0.9 * (1 - 0.75 ** race.round) : race.round / race.rounds)
        return lead * Math.max(0, 1 - (best - lane.points) / Math.min(best, 14 + (best - Math.min(...race.lanes.map(other => other.points)))))
    }

    Layout.fillHeight: false
    spacing: merged ? Theme.tight : Theme.gap

    Track {
        visible: field.started && !field.merged
        laneHeight: Math.max(Theme.px(26), Math.min(Theme.px(64), (field.room - Theme.px(40)) / field.count - Theme.px(88)))
        lanes: field.race.lanes.map(lane => Object.assign({ progress: field.progress(lane) }, lane))
    }
    Repeater {
        model: KeyedModel {
            items: field.race.lanes
        }

        SideRow {
            required property var item
            required property int index

            side: item
            key: index + 1
            slim: field.merged
            implicitHeight: field.merged ? Math.max(Theme.px(46), Math.min(Theme.px(84), Math.floor((field.room - Theme.px(28)) / field.count) - Theme.tight)) : Theme.px(field.started ? 80 : 72)
            progress: field.merged && field.started ? field.progress(item) : -1
            started: field.started
            boosts: field.controls && field.race.phase === "running" && !item.out
            idle: item.out || (field.race.phase === "photo" && !item.tied)
            waiting: field.race.phase === "photo" ? (item.tied ? item.pool : 0) : item.nextDice
            warns: field.race.phase !== "photo" && item.nextDice < item.pool
            chance: field.odds?.lanes[item.id]?.win ?? -1
            estimated: field.odds?.estimated ?? false
            boostOdds: field.odds?.lanes[item.id]?.boost ?? null
        }
    }
    Footnote {
        visible: Boolean(field.odds)
        text: field.odds?.estimated ? qsTr("Odds assume no more boosts or complications. ≈ marks an estimate, good to half a point.") : qsTr("Odds are exact, and assume no more boosts or complications.")
    }
}
