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
    readonly property var gentlest: life.mayUpgrade ? Hub.ask("gentlest-trade", {}) : null
    property bool declined: false

    function choose(change: var): void {
        declined = !change
        choice = change ? JSON.stringify(Object.assign(choice ? JSON.parse(choice) : Object.assign({}, gentlest.trade), change, { after: life.upgrades.length })) : ""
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
            spendingAdvised: Boolean(host.gentlest?.safe) && !host.declined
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
