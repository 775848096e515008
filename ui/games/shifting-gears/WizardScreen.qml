pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Increase, use, pay.
LifeStage {
    id: screen

    required property var wanted
    readonly property alias choice: latest.value
    // Until the driver sets it, the stake is all that can do any good.
    readonly property int stake: Math.max(1, Math.min(choice?.stake ?? sureStake, racer.largestStake))
    readonly property int sureStake: Hub.ask("sure-stake", { use: choice?.use ?? "job" }) ?? 1
    readonly property var trades: Hub.ask("trades", { stake }) ?? []
    readonly property var trade: tradeWith({})
    readonly property var request: trade ? { do: "upgrade", increase: trade.increase, use: trade.use, pay: trade.pay, stake } : null
    readonly property var atRisk: trade?.charts.find(chart => chart.now > 0 && chart.zero > 0.001) ?? null

    signal choose(change: var)

    function tradeWith(change: var): var {
        const parts = Object.assign({}, choice, change)
        return trades.find(each => each.increase === parts.increase && each.use === parts.use && each.pay === parts.pay)
    }

    // Increasing what was to be paid with swaps the two, so that the choice is always one of the 18.
    function pick(part: string, resource: string): void {
        const change = { [part]: resource }
        if (part === "increase" && !tradeWith(change))
            change.pay = choice.increase
        if (tradeWith(change))
            choose(change)
    }

    // A stake that the driver hasn't set follows the choice, so this one's must not hold the others back.
    function compare(): void {
        const compared = choice.stake ? stake : racer.largestStake
        Hub.openDialog(Qt.resolvedUrl("CompareDialog.qml"), { trades: Session.ask("trades", { stake: compared }), stake: compared, current: trade.id, chosen: choose })
    }

    title: qsTr("Spend your Victory dice")
    besideTitle: []
    actions: [
        Button {
            text: qsTr("Keep my dice")
            key: "Backspace"
            onActivated: screen.choose(null)
        },
        Button {
            name: qsTr("Compare all 18 choices")
            text: screen.narrow ? qsTr("Compare") : name
            key: "C"
            visible: Preferences.showOdds
            onActivated: screen.compare()
        },
        RealDiceButton {
            text: screen.narrow ? qsTr("Real dice") : name
            request: screen.request
        }
    ]
    next: NextStep {
        text: qsTr("Roll it")
        request: screen.request
    }

    Latch {
        id: latest

        source: screen.wanted
    }
    HStack {
        Layout.fillHeight: false
        spacing: Theme.space

        Repeater {
            model: [
                { id: "increase", key: "I", name: qsTr("1 · Increase"), about: qsTr("What gets better?") },
                { id: "use", key: "U", name: qsTr("2 · Use"), about: qsTr("What makes it possible?") },
                { id: "pay", key: "Y", name: qsTr("3 · Pay"), about: qsTr("What suffers for it?") }
            ]

            ResourcePicker {
                racer: screen.racer
                trades: screen.trades
                chosen: screen.choice?.[modelData.id] ?? ""
                barred: modelData.id === "pay" ? screen.choice?.increase ?? "" : ""
                compact: screen.low || screen.narrow
                about: modelData.id === "pay" && screen.choice?.use === screen.choice?.increase ? qsTr("What feeds the burn?") : modelData.about
                onPicked: resource => screen.pick(modelData.id, resource)
            }
        }
    }
    Card {
        padding: Theme.space

        HStack {
            spacing: Theme.padding

            Label {
                Layout.leftMargin: Theme.tight
                text: qsTr("Stake")
                strong: true
            }
            Dice {
                tag: "stake"
                waiting: screen.stake
                blankLit: true
                tint: Theme.prize
                size: Theme.px(32)
            }
            Label {
                text: Words.fill(qsTr("%1 of %2 Victory dice"), [screen.stake, screen.racer.victory])
                muted: true
            }
            Stepper {
                name: qsTr("the stake")
                value: screen.stake
                lowest: 1
                highest: screen.racer.largestStake
                tint: Theme.prize
                onStepped: to => screen.choose({ stake: to })
            }
        }
    }
    Card {
        spacing: Theme.px(6)

        Paragraph {
            text: screen.trade?.consequence ?? ""
        }
        HStack {
            Paragraph {
                visible: Preferences.showOdds && screen.atRisk !== null
                text: screen.atRisk ? Words.fill(screen.atRisk.zero > 1 - 1e-9 ? qsTr("%2 is certain to drop to 0d6.") : qsTr("The chance that %2 drops to 0d6 is %1."), [Words.percent(screen.atRisk.zero), screen.atRisk.name]) + " " + qsTr("Then it adds no dice to any roll.") : ""
                color: Theme.warning
                font.weight: Font.DemiBold
            }
            Paragraph {
                visible: screen.stake >= screen.sureStake && screen.racer.victory > screen.sureStake
                text: qsTr("A stake of %1 is sure of the largest gain. More would be wasted.").arg(screen.sureStake)
                color: screen.stake > screen.sureStake ? Theme.warning : Theme.muted
            }
        }
        ResourceCharts {
            charts: screen.trade?.charts ?? []
            chartHeight: Math.max(Theme.px(76), Math.min(Theme.px(220), screen.scroller.height - Theme.px(screen.low || screen.narrow ? 424 : 456)))
        }
    }
    Filler {}
    Shortcut {
        sequence: "Right"
        onActivated: screen.choose({ stake: Math.min(screen.stake + 1, screen.racer.largestStake) })
    }
    Shortcut {
        sequence: "Left"
        onActivated: screen.choose({ stake: Math.max(screen.stake - 1, 1) })
    }
}
