pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

PartyStage {
    id: stage

    required property var drivers
    readonly property var run: Session.view.run
    readonly property string mode: Session.view.harm ? "harm" : modeChips.chosen
    readonly property bool needsLeg: Boolean(run?.quarry) && run.opening === "none" && run.entrants[run.current].leg >= run.course.legs.length
    // The plan of the turn's card, which exists only during a run.
    property var turn: null
    readonly property var plan: ({
        harm: { text: harm.nextText, request: harm.request },
        run: run?.over ? { text: qsTr("End the scene"), request: { do: "end-scene" } } : (needsLeg ? { text: qsTr("Choose the next leg"), request: null } : turn) ?? { text: "", request: null },
        task: { text: qsTr("Roll the task"), request: Object.assign({ do: "task" }, first.task) },
        contest: { text: qsTr("Roll both"), request: { do: "contest", first: first.task, second: second.task } },
        threat: { text: qsTr("Threaten"), request: threat.request }
    })[mode]

    function nameOf(id: int): string {
        return Session.view.characters.find(each => each.id === id)?.label ?? ""
    }

    function runExtras(): var {
        if (!run || run.over)
            return []
        const current = run.entrants[run.current].id
        return [
            ...(run.quarry ? [{ name: qsTr("Add a leg…"), dialog: Qt.resolvedUrl("LegDialog.qml") }] : []),
            { name: qsTr("%1 drops out").arg(nameOf(current)), request: { do: "drop-out", character: current } },
            ...run.entrants.filter(each => each.running).map(each => ({ name: qsTr("Declare %1 the winner").arg(nameOf(each.id)), request: { do: "declare-winner", character: each.id } }))
        ]
    }

    kindName: run ? Words.dotted([run.course.name || qsTr("Chase"), run.over ? qsTr("Over") : qsTr("Turn %1").arg(run.turn)]) : ""
    untitled: run ? run.course.name || qsTr("A chase") : qsTr("At the table")
    nextText: plan.text
    request: plan.request
    oddsWording: "%1"
    spacing: Theme.gap
    onTaken: Hub.openDialog(Qt.resolvedUrl("LegDialog.qml"), {})
    extras: [
        ...runExtras(),
        { name: qsTr("Courses…"), dialog: Qt.resolvedUrl("CoursesDialog.qml") },
        { name: qsTr("Rest…"), dialog: Qt.resolvedUrl("../../party/AmountDialog.qml"), properties: { title: qsTr("Everyone rests"), label: qsTr("Days"), request: days => ({ do: "rest", days }) } },
        { name: Session.view.postCollapse ? qsTr("Play before the Collapse") : qsTr("Play after the Collapse"), request: { do: "set-setting", postCollapse: !Session.view.postCollapse } },
        { name: Session.view.gritty ? qsTr("Allow Major Qualities") : qsTr("Play gritty, with no Major Qualities"), request: { do: "set-setting", gritty: !Session.view.gritty } }
    ]

    steps: ModeChips {
        id: modeChips

        visible: !Session.view.harm
        numbered: true
        options: [...(stage.run ? [{ id: "run", name: qsTr("Driving") }] : []), { id: "task", name: qsTr("Task") }, { id: "contest", name: qsTr("Contest") }, { id: "threat", name: qsTr("Threat") }]
    }

    tools: Button {
        visible: !stage.run
        text: qsTr("Start the engines")
        key: "F"
        onActivated: Hub.openDialog(Qt.resolvedUrl("RunDialog.qml"), {})
    }

    Latch {
        id: latched

        source: stage.run
        onPresentChanged: modeChips.wanted = ""
    }

    When {
        active: latched.present

        CourseMap {
            visible: stage.mode === "run" || stage.mode === "harm"
            run: latched.value
            laneHeight: Math.max(Theme.px(22), Math.min(Theme.px(44), (stage.height - Theme.px(590)) / run.entrants.length))
        }
    }

    ThrowBoard {
        dieSize: Theme.px(stage.low ? 32 : 40)
        textSize: Theme.px(stage.low ? 15 : 17)
    }

    HarmCard {
        id: harm
    }

    When {
        active: latched.present

        TurnCard {
            readonly property var plan: ({ text: nextText, request })

            visible: stage.mode === "run" && !run.over && !stage.needsLeg
            run: latched.value
            onPlanChanged: stage.turn = plan
            Component.onCompleted: stage.turn = plan
        }
    }

    HStack {
        Layout.fillHeight: false
        visible: stage.mode === "task" || stage.mode === "contest"
        spacing: Theme.space

        TaskCard {
            id: first

            drivers: stage.drivers
        }

        TaskCard {
            id: second

            visible: stage.mode === "contest"
            label: qsTr("Against")
            drivers: stage.drivers.length > 1 ? stage.drivers.filter(each => each.id !== first.driver.id) : stage.drivers
        }
    }

    ThreatCard {
        id: threat

        visible: stage.mode === "threat"
        drivers: stage.drivers
    }

    Filler {}
}
