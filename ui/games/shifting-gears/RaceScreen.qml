pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

SceneStage {
    id: screen

    required property var race
    readonly property bool onGrid: race.phase === "grid"
    readonly property bool over: race.phase === "done"
    readonly property bool photo: race.phase === "photo"
    readonly property var odds: Hub.odds("race", {})
    readonly property var step: nextStep()

    function nextStep(): var {
        if (over)
            return { text: qsTr("End the scene"), do: "end-scene" }
        if (race.atTheLine)
            return { text: photo ? qsTr("To the podium") : qsTr("Cross the line"), do: "finish" }
        return { text: photo ? qsTr("Roll the photo finish") : qsTr("Roll round %1").arg(race.round + 1), do: "roll" }
    }

    function open(name: string, properties: var): void {
        Hub.openDialog(Qt.resolvedUrl(name + ".qml"), properties)
    }

    kindName: race.number > 1 ? qsTr("Race %1").arg(race.number) : qsTr("Race")
    untitled: ({ drag: qsTr("Drag race"), long: qsTr("Long race"), highway: qsTr("Highway race") })[race.kind]
    moment: onGrid ? qsTr("On the grid") : (over ? qsTr("Result") : (photo ? qsTr("Photo finish")
        : (race.lead > 0 ? Words.fill(qsTr("Round %1 · A lead of %2 wins"), [race.round, race.lead]) : Words.fill(qsTr("Round %1 of %2"), [race.round, race.rounds]))))
    hint: photo ? qsTr("Dead level at the line. Those tied roll their plain pools, and the best match wins.")
                : (race.round === 1 && !over && Session.view.cycle === 1 ? qsTr("Your largest group of equal dice is your score. If a skill fits, press it to reroll the other dice.") : "")
    spacing: Theme.gap
    steps: CycleStrip {
        room: screen.width / 2
    }
    actions: [
        Button {
            visible: !screen.over && !screen.photo && !screen.race.atTheLine
            name: qsTr("Add a complication")
            text: screen.narrow ? qsTr("Complicate") : name
            key: "C"
            onActivated: screen.open("ComplicationDialog", {})
        },
        RealDiceButton {
            text: screen.narrow ? qsTr("Real dice") : name
            request: ({ do: "roll" })
        },
        ActionButton {
            visible: screen.over
            text: qsTr("Race again")
            request: ({ do: "race-again" })
        },
        SceneMenu {
            MenuItem {
                text: qsTr("Run it out, with no more boosts")
                offered: !screen.over && !screen.photo && !screen.race.atTheLine
                request: ({ do: "run-out" })
            }
            MenuItem {
                text: qsTr("Drop out…")
                offered: screen.race.phase === "running"
                onTriggered: screen.open("PickRacerDialog", { title: qsTr("Who drops out?"), action: "drop-out" })
            }
            MenuItem {
                text: qsTr("Declare the winner…")
                offered: !screen.over
                onTriggered: screen.open("PickRacerDialog", { title: qsTr("Who does the table say has won?"), action: "declare-winner" })
            }
            MenuItem {
                text: qsTr("Correct points or pools…")
                offered: screen.race.phase === "running"
                onTriggered: screen.open("ContestCorrectionDialog", {})
            }
            MenuItem {
                text: qsTr("End the scene without this race")
                offered: screen.onGrid && screen.race.number > 1
                request: ({ do: "end-scene" })
            }
        }
    ]
    next: NextStep {
        text: screen.step.text
        request: ({ do: screen.step.do })
    }

    RaceTerms {
        visible: screen.onGrid
        race: screen.race
        odds: screen.odds
    }
    RaceField {
        visible: !screen.over
        race: screen.race
        odds: screen.odds
        room: screen.scroller.height - y - Theme.gap
    }
    When {
        active: screen.over

        Podium {
            Layout.fillWidth: true
            Layout.fillHeight: true
            placings: screen.race.podium
        }
    }
    Filler {
        visible: !screen.over
    }
}
