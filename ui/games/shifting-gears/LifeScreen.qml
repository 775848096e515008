import QtQuick
import Glovebox

LifeStage {
    id: screen

    readonly property bool setting: life.phase === "setting"
    readonly property bool contested: setting || life.phase === "running"
    // Space must not lead a racer into losing the last die of a resource.
    required property bool spendingAdvised
    readonly property bool buyingAdvised: life.phase === "short" && life.loss > 0 && life.loss === life.resourceValue && racer.victory >= life.price
    readonly property var step: nextStep()

    signal spend

    function nextStep(): var {
        if (buyingAdvised)
            return { text: qsTr("Buy it off for %n Victory dice", "", life.price), request: { do: "buy-off" } }
        if (life.phase === "short")
            return { text: qsTr("Take the loss"), request: { do: "take-loss" } }
        if (life.phase === "done")
            return spendingAdvised ? { text: qsTr("Spend Victory dice"), request: null } : { text: qsTr("End the scene"), request: { do: "end-scene" } }
        return life.atTheEnd ? { text: qsTr("Settle it"), request: { do: "finish" } } : { text: qsTr("Roll round %1").arg(life.round + 1), request: { do: "roll" } }
    }

    moment: life.phase === "running" ? Words.fill(qsTr("Round %1 of %2"), [life.round, life.rounds]) : qsTr("%1 drives").arg(racer.label)
    hint: setting ? qsTr("Play out a problem in %1's day, then agree what it calls on and what is at stake.").arg(racer.label) : ""
    actions: [
        Button {
            visible: !screen.life.skillAdded && screen.life.phase !== "done"
            text: qsTr("New skill")
            tip: qsTr("The driver may add one skill that fits this scene · K")
            onActivated: screen.addSkill()
        },
        RealDiceButton {
            text: screen.narrow ? qsTr("Real dice") : name
            request: ({ do: "roll" })
        },
        ActionButton {
            visible: screen.spendingAdvised
            text: qsTr("End the scene")
            key: "End"
            request: ({ do: "end-scene" })
        },
        Button {
            visible: screen.life.mayUpgrade && !screen.spendingAdvised
            text: qsTr("Spend Victory dice")
            onActivated: screen.spend()
        },
        SceneMenu {
            MenuItem {
                text: qsTr("Correct points or dice…")
                offered: screen.contested
                onTriggered: Hub.openDialog(Qt.resolvedUrl("ContestCorrectionDialog.qml"), {})
            }
            MenuItem {
                text: qsTr("Declare a win for the driver")
                offered: screen.life.phase !== "done"
                request: ({ do: "declare-outcome", result: "win" })
            }
            MenuItem {
                text: qsTr("Declare a draw")
                offered: screen.life.phase !== "done"
                request: ({ do: "declare-outcome", result: "level" })
            }
            MenuItem {
                text: qsTr("Declare a loss")
                offered: screen.contested
                request: ({ do: "declare-outcome", result: "lose" })
            }
        }
    ]
    next: NextStep {
        text: screen.step.text
        request: screen.step.request
        onTaken: screen.spend()
    }

    LifeTerms {
        visible: screen.setting
        life: screen.life
        tint: Theme.seat(screen.racer.colour)
    }
    LifeContest {
        life: screen.life
        slim: screen.setting
        rowHeight: screen.setting ? Theme.px(screen.life.hands.length > 4 || screen.narrow ? 48 : 62) : Math.max(Theme.px(80), Math.min(Theme.px(130), (screen.scroller.height - Theme.px(286 + (screen.life.friendlyRace ? 90 : 0) + (screen.life.hands.length > 4 ? 30 : 0))) / 2))
    }
    TroubleHands {
        visible: screen.contested && !screen.life.atTheEnd
        life: screen.life
    }
    LifeOutcome {
        visible: !screen.contested
        life: screen.life
        racer: screen.racer
        offersLoss: screen.buyingAdvised
        onAddSkill: screen.addSkill()
    }
    Filler {}
}
