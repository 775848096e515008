pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: screen

    required property var racer
    readonly property bool paper: racer.status === "paper"
    readonly property string stepKey: "step/" + racer.id
    property int step: Number(Session.draft(stepKey))
    readonly property var steps: [
        { name: qsTr("Attributes"), title: qsTr("What are you made of?"), hint: qsTr("Share 13 dice among three attributes. They never change, and a specialist pays for it in real life.") },
        { name: qsTr("Skills"), title: qsTr("What are you good at?"), hint: paper ? qsTr("Copy the skills from the sheet, however many there are by now.") : qsTr("Write eight narrow skills. Anyone at the table may flag one that is too broad, and then you rewrite it.") },
        { name: qsTr("Resources"), title: qsTr("What have you got?"), hint: paper ? qsTr("Copy the numbers as they stand.") : qsTr("Roll each attribute. The largest group of equal dice is where its resource starts.") },
        { name: qsTr("Details"), title: qsTr("Put some life on it"), hint: qsTr("All optional, but a named boss and friends give the others something to work with.") },
        { name: qsTr("Style"), title: qsTr("Who are you?"), hint: qsTr("A name, and a few words to play from. Don't write a book.") }
    ]
    readonly property var finished: [racer.spareDice === 0, (paper ? step > 1 : racer.skillsToWrite <= 0) && racer.flagged === 0, paper ? step > 2 : racer.rolled, racer.car !== "", racer.name !== ""]
    readonly property bool rolls: step === 2 && !paper && !racer.rolled
    readonly property var rollRequest: ({ do: "roll-resources", racer: racer.id })

    function go(to: int): void {
        Hub.releaseFocus()
        step = to
        Session.setDraft(stepKey, to)
    }

    function obstacle(): string {
        if (step === 0 && racer.spareDice > 0)
            return qsTr("%n more dice to share out", "", racer.spareDice)
        return step === 1 && !paper && !racer.rolled ? Hub.check(rollRequest).reason : ""
    }

    spacing: 0

    Stage {
        id: stage

        Layout.fillWidth: true
        Layout.fillHeight: true
        caption: Words.dotted([screen.paper ? qsTr("From paper") : qsTr("New racer"), screen.racer.player])
        title: screen.steps[screen.step].title
        hint: screen.steps[screen.step].hint
        steps: Repeater {
            model: screen.steps.length

            Chip {
                required property int index

                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                horizontalPadding: stage.narrow ? Theme.gap : Theme.space
                text: screen.steps[index].name
                selected: screen.step === index
                done: screen.finished[index] && !selected
                onActivated: screen.go(index)
            }
        }
        actions: [
            Button {
                visible: screen.step > 0
                text: qsTr("Back")
                onActivated: screen.go(screen.step - 1)
            },
            ActionButton {
                visible: screen.step === 0
                text: qsTr("Discard this draft")
                quiet: true
                request: ({ do: "discard-draft", racer: screen.racer.id })
            },
            RealDiceButton {
                request: screen.rolls ? screen.rollRequest : null
            }
        ]
        next: NextStep {
            text: screen.rolls ? qsTr("Roll resources") : (screen.step === 4 ? qsTr("Finish the racer") : qsTr("On to %1").arg(screen.steps[screen.step + 1].name))
            request: screen.rolls ? screen.rollRequest : (screen.step === 4 ? { do: "finish-racer", racer: screen.racer.id } : null)
            obstacle: screen.obstacle()
            onTaken: screen.go(screen.step + 1)
        }

        When {
            active: screen.step === 0

            AttributesStep {
                Layout.fillHeight: false
                racer: screen.racer
            }
        }
        When {
            active: screen.step === 1

            SkillColumns {
                Layout.fillHeight: true
                racer: screen.racer
            }
        }
        When {
            active: screen.step === 2

            ResourcesStep {
                Layout.fillHeight: false
                racer: screen.racer
            }
        }
        When {
            active: screen.step === 3

            DetailCards {
                Layout.fillHeight: false
                racer: screen.racer
            }
        }
        When {
            active: screen.step === 4

            StyleCard {
                Layout.fillHeight: false
                racer: screen.racer
            }
        }
        Filler {
            visible: screen.step !== 1
        }
    }
    DraftSummary {
        visible: screen.width >= Theme.px(1180)
        racer: screen.racer
    }
}
