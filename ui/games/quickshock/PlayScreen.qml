pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

PartyStage {
    id: stage

    required property var heroes
    readonly property var fight: Session.view.fight
    readonly property string mode: modeChips.chosen
    readonly property bool fighting: Boolean(fight)
    readonly property var plan: ({
        fight: fightStep(),
        story: Session.view.scenario ? { text: qsTr("Write a clue"), dialog: "ClueDialog.qml" } : { text: qsTr("Begin the scenario"), request: { do: "begin-scenario", title: scenarioTitle.text.trim() || scenarioTitle.placeholder } },
        test: { text: qsTr("Roll the test"), request: test.request },
        hazard: { text: qsTr("Face the hazard"), request: hazard.request },
        cards: { text: qsTr("Deal a card"), dialog: "DealDialog.qml" }
    })[mode] ?? { text: "" }

    function open(file: string, properties: var): void {
        Hub.openDialog(Qt.resolvedUrl(file), properties ?? {})
    }

    function fightStep(): var {
        if (!fight)
            return null
        if (fight.next !== 0)
            return { text: qsTr("Roll for %1").arg(Session.view.characters.find(each => each.id === fight.next)?.label ?? ""), request: { do: "fight-roll" } }
        const rewarded = fight.fighters.find(each => each.hasBenefit)
        if (rewarded)
            return { text: qsTr("Choose a benefit"), dialog: "BenefitDialog.qml", properties: { heroId: rewarded.id } }
        const owing = fight.fighters.find(each => each.owesToll)
        if (owing)
            return { text: qsTr("Settle a Toll"), dialog: "TollDialog.qml", properties: { heroId: owing.id, toll: fight.toll, minorName: fight.minorName } }
        return { text: qsTr("End the fight"), request: { do: "end-scene" } }
    }

    function editor(name: string, listId: string): var {
        return { name, dialog: Qt.resolvedUrl("../../pages/HouseListDialog.qml"), properties: { listId } }
    }

    kindName: fight ? qsTr("Fight") : Session.view.scenario
    untitled: fight ? qsTr("A fight") : qsTr("At the table")
    nextText: plan.text
    request: plan.request ?? null
    onTaken: open(plan.dialog, plan.properties)
    onModeChanged: scroller.contentY = 0
    onFightingChanged: modeChips.wanted = ""
    extras: [
        ...(Session.view.scenario ? [{ name: qsTr("End the scenario"), request: { do: "end-scenario" } }, { name: qsTr("Rename the scenario…"), dialog: Qt.resolvedUrl("RenameDialog.qml") }] : []),
        editor(qsTr("Edit the foes…"), "foes"),
        editor(qsTr("Edit the hazards…"), "hazards"),
        editor(qsTr("Edit the cards…"), "cards")
    ]

    steps: ModeChips {
        id: modeChips

        numbered: true
        options: [...(stage.fighting ? [{ id: "fight", name: qsTr("Fight") }] : []), { id: "story", name: qsTr("Clues") }, { id: "test", name: qsTr("Test") }, { id: "hazard", name: qsTr("Hazard") }, { id: "cards", name: qsTr("Cards") }]
    }

    tools: Button {
        visible: !stage.fight
        text: qsTr("Start a fight")
        key: "F"
        onActivated: stage.open("FightDialog.qml", {})
    }

    Connections {
        target: Session

        function onTold(text: string, action: string): void {
            if (action === "end-scenario") {
                modeChips.wanted = "story"
                Hub.notified(text)
            }
            if (action !== "test" && action !== "face-hazard")
                return
            test.clearSpends()
            hazard.clearSpends()
            throwBoard.thrownAt = Session.revision
            throwBoard.showResult()
        }
    }

    Latch {
        id: lastFight

        source: stage.fight
    }

    VacantSeats {}

    When {
        active: lastFight.present && stage.mode === "fight"

        FightBoard {
            fight: lastFight.value
        }
    }

    PartyStrip {
        visible: stage.mode === "story"
        heroes: stage.heroes.filter(each => !each.extra)
    }

    Card {
        visible: stage.mode === "story" && !Session.view.scenario

        Field {
            id: scenarioTitle

            label: qsTr("Title of the next scenario")
            placeholder: qsTr("An untitled case")
            draftKey: "scenario/" + Session.view.scenarios
            onAccepted: if (Hub.perform(stage.request)) Hub.releaseFocus()
        }
    }

    SetupCard {
        visible: stage.mode === "story" && !Session.view.scenario
    }

    HStack {
        Layout.fillHeight: false
        visible: stage.mode === "story"
        spacing: Theme.space

        FoundClues {
            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop
        }

        HiddenClues {
            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop
            heroes: stage.heroes
        }
    }

    TestCard {
        id: test

        visible: stage.mode === "test"
        heroes: stage.heroes
    }

    HazardCard {
        id: hazard

        visible: stage.mode === "hazard"
        heroes: stage.heroes
    }

    OddsLine {
        request: stage.mode === "test" || stage.mode === "hazard" ? stage.request : null
        wording: qsTr("Chance to pass: %1")
    }

    ThrowBoard {
        id: throwBoard

        property int thrownAt: -1

        // A large group's dice push the outcome below the fold.
        function showResult(): void {
            if (visible && thrownAt === Session.revision)
                Hub.later(() => Hub.reveal(throwBoard))
        }

        visible: stage.mode === "test" || stage.mode === "hazard"
        textSize: Theme.body
        onHeightChanged: showResult()
    }

    Paragraph {
        visible: stage.mode === "cards" && stage.heroes.every(each => each.hand.length === 0)
        text: qsTr("Nobody holds a card. Injuries and Shocks come from failing in a fight or against a hazard.")
        muted: true
    }

    Repeater {
        model: KeyedModel {
            items: stage.mode === "cards" ? stage.heroes : []
        }

        Hand {
            required property var item

            hero: item
            heading: item.label
        }
    }

    Filler {}
}
