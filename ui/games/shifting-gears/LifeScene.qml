pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// Chooses between a real life scene's contest, its spending wizard and the result of a spending.
Item {
    id: host

    required property var life
    readonly property alias racer: driver.value
    readonly property string choiceKey: "trade/" + life.scene + "/" + life.driver.id
    // The wizard's choice is a draft, so that it is still there after a restart. Empty while the wizard is closed.
    property string choice: Session.draft(choiceKey)
    readonly property bool choosing: life.mayUpgrade && choice !== "" && JSON.parse(choice).after === life.upgrades.length

    // The usual trade if the racer can afford it, or else one that they can, without a burn if possible.
    function firstChoice(): var {
        const trades = Array.from(Session.ask("trades", { stake: 1 }))
        const usual = trades.find(each => each.increase === "car" && each.use === "job" && each.pay === "friends")
        const open = [usual].concat(trades).filter(each => !each.shortfall)
        const trade = open.find(each => !each.burns) ?? open[0] ?? usual
        return { increase: trade.increase, use: trade.use, pay: trade.pay }
    }

    function choose(change: var): void {
        choice = change ? JSON.stringify(Object.assign(choice ? JSON.parse(choice) : firstChoice(), change, { after: life.upgrades.length })) : ""
        Session.setDraft(choiceKey, choice)
    }

    Latch {
        id: driver

        source: Session.view.racers.find(each => each.id === host.life.driver.id)
    }
    When {
        active: driver.present && !host.choosing && host.life.upgrades.length === 0

        LifeScreen {
            anchors.fill: parent
            life: host.life
            racer: host.racer
            onSpend: host.choose({})
        }
    }
    When {
        active: driver.present && host.choosing

        WizardScreen {
            anchors.fill: parent
            life: host.life
            racer: host.racer
            wanted: JSON.parse(host.choice || "null")
            onChoose: change => host.choose(change)
        }
    }
    When {
        active: driver.present && !host.choosing && host.life.upgrades.length > 0

        SpendingScreen {
            anchors.fill: parent
            life: host.life
            racer: host.racer
            onSpend: host.choose({})
        }
    }
}
