pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

PartyStage {
    id: stage

    required property var shifters
    readonly property var shifter: shifters.find(each => each.id === (choosing ? hand.character : team.wanted)) ?? shifters[0]
    readonly property var hand: Session.view.hand
    readonly property bool choosing: hand?.open ?? false
    readonly property string mode: choosing ? "choose" : modeChips.chosen
    readonly property var task: mode === "shift" ? shift.task : (mode === "task" ? ordinary.item?.task : null)
    readonly property var terms: task ? Hub.ask("task", task) : null
    readonly property var plan: {
        if (choosing)
            return { text: qsTr("Keep %1").arg(hand.cards.find(card => card.name === hand.best).spoken), request: { do: "keep", card: hand.best } }
        if (mode === "shift" && shift.travelling && Session.view.mission.variants.length === 1)
            return Session.view.mission.name ? { text: qsTr("Add a variant"), dialog: "VariantDialog.qml" } : { text: qsTr("Start a mission"), dialog: "MissionDialog.qml" }
        if (task)
            return { text: terms ? qsTr("Draw %n card(s)", "", terms.cards) : qsTr("Draw"), request: Object.assign({ do: "draw", cards: realCards.text }, task) }
        if (mode === "shift")
            return { text: qsTr("Scroll forward"), request: shift.scroll }
        return mode === "event" ? { text: qsTr("Change Stability"), request: events.item?.request } : { text: qsTr("Add to the Stack"), request: stack.item?.request }
    }

    // Whoever has just crossed over makes way for one who is still at home, or for the work itself.
    function moveOn(): void {
        if (mode !== "shift" || shift.wanted !== "hosting" || !shifter.where.hostedIn) {
            shift.moveOn()
            return
        }
        const waiting = shifters.find(each => !each.extra && !each.deleted && each.variant === Session.view.mission.variants[0].id)
        if (waiting)
            team.wanted = waiting.id
        else
            modeChips.wanted = "task"
    }

    onChoosingChanged: realCards.text = ""
    kindName: Session.view.mission.name
    nextText: plan.text
    request: plan.request ?? null
    onTaken: Hub.openDialog(Qt.resolvedUrl(plan.dialog), {})
    extras: [
        { name: qsTr("Start a new mission…"), dialog: Qt.resolvedUrl("MissionDialog.qml") },
        ...(shifter.where.hostedIn ? [{ name: qsTr("%1's host is killed").arg(shifter.label), request: { do: "kill-host", character: shifter.id } }] : []),
        { name: qsTr("Shuffle the deck"), request: { do: "shuffle" } }
    ]

    steps: ModeChips {
        id: modeChips

        numbered: !stage.choosing
        options: [{ id: "shift", name: qsTr("Shift") }, { id: "task", name: qsTr("Task") }, { id: "event", name: qsTr("Event") }, { id: "stack", name: qsTr("Stack") }]
    }

    tools: ActionButton {
        visible: stage.shifter.where.hostedIn > 0 || stage.shifter.where.punchedOut
        text: stage.shifter.where.punchedOut ? qsTr("Back to body") : qsTr("Punch out")
        request: ({ do: stage.shifter.where.punchedOut ? "return-to-body" : "punch-out", character: stage.shifter.id })
    }

    Connections {
        target: Session

        function onTold(text: string, action: string): void {
            if (action === "draw")
                realCards.text = ""
            else if (action === "keep")
                stage.moveOn()
            else if (action === "stack")
                stack.item?.clear()
        }
    }

    Team {
        id: team

        shifters: stage.shifters
        current: stage.shifter.id
    }

    HStack {
        Layout.fillHeight: true
        spacing: Theme.space

        VStack {
            Layout.preferredWidth: 4
            Layout.fillHeight: true
            spacing: Theme.space

            MissionMap {
                shifters: stage.shifters
            }

            HandCard {
                visible: !stage.choosing
                small: true
            }
        }

        VStack {
            Layout.preferredWidth: 5
            Layout.fillHeight: true
            spacing: Theme.space

            When {
                active: stage.choosing

                HandCard {}
            }

            ShiftCard {
                id: shift

                visible: stage.mode === "shift"
                shifter: stage.shifter
                shifters: stage.shifters
            }

            OnceWanted {
                id: ordinary

                wanted: stage.mode === "task"

                TaskCard {
                    visible: ordinary.wanted
                    shifter: stage.shifter
                }
            }

            OnceWanted {
                id: events

                wanted: stage.mode === "event"

                EventCard {
                    visible: events.wanted
                    shifters: stage.shifters
                }
            }

            OnceWanted {
                id: stack

                wanted: stage.mode === "stack"

                StackCard {
                    visible: stack.wanted
                }
            }

            Forecast {
                visible: Boolean(stage.task)
                terms: stage.terms

                Field {
                    id: realCards

                    name: qsTr("Real cards")
                    placeholder: qsTr("Using a real deck? Type the cards: 6H JS")
                    onAccepted: if (Hub.perform(stage.request)) Hub.releaseFocus()
                }
            }

            Filler {}
        }
    }
}
