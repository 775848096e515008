pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: screen

    required property var racer
    readonly property bool paper: racer.status === "paper"
    readonly property alias step: stage.step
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

    function obstacle(): string {
        if (step === 0 && racer.spareDice > 0)
            return qsTr("%n more dice to share out", "", racer.spareDice)
        return step === 1 && !paper && !racer.rolled ? Hub.check(rollRequest).reason : ""
    }

    spacing: 0

    CreationStage {
        id: stage

        Layout.fillWidth: true
        Layout.fillHeight: true
        caption: Words.dotted([screen.paper ? qsTr("From paper") : qsTr("New racer"), screen.racer.player])
        character: screen.racer
        outline: screen.steps.map((each, index) => Object.assign({ done: screen.finished[index] }, each))
        obstacle: screen.obstacle()
        rollRequest: screen.rolls ? screen.rollRequest : null
        rollText: qsTr("Roll resources")
        finishText: qsTr("Finish the racer")
        finishRequest: ({ do: "finish-racer", racer: screen.racer.id })
        discardRequest: ({ do: "discard-draft", racer: screen.racer.id })

        When {
            active: screen.step === 0

            AttributesStep {
                Layout.fillHeight: false
                compact: stage.low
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
