import QtQuick
import Glovebox

LifeStage {
    id: screen

    readonly property bool burnDue: life.burnDice > 0
    readonly property bool forCar: result.made.trade.increase === "car"

    signal spend

    title: burnDue ? qsTr("Now for the burn") : qsTr("Money well spent?")
    besideTitle: []
    actions: [
        Button {
            visible: !screen.life.skillAdded
            text: qsTr("New skill")
            onActivated: screen.addSkill()
        },
        RealDiceButton {
            request: ({ do: "burn" })
        },
        Button {
            visible: screen.life.mayUpgrade
            text: qsTr("Spend again")
            onActivated: screen.spend()
        },
        SceneMenu {}
    ]
    next: NextStep {
        text: screen.burnDue ? qsTr("Roll the burn") : qsTr("End the scene")
        request: ({ do: screen.burnDue ? "burn" : "end-scene" })
    }

    SpendingResult {
        id: result

        life: screen.life
        racer: screen.racer
    }
    Card {
        visible: screen.burnDue && Preferences.showOdds

        ResourceCharts {
            charts: Hub.odds("burn", {}) ?? []
        }
    }
    Card {
        visible: !screen.burnDue

        Field {
            label: screen.forCar ? qsTr("What went on the car? It joins the parts on the sheet. (optional)") : qsTr("What did it buy? (optional)")
            placeholder: screen.forCar ? qsTr("A junkyard turbo") : qsTr("A round of dinners, a new suit, a day off")
            draftKey: "bought/" + screen.life.scene
            ideaTopic: screen.forCar ? "part" : ""
            request: text => ({ do: "bought", text })
            onAccepted: Hub.releaseFocus()
        }
        HStack {
            visible: screen.forCar
            spacing: Theme.margin

            Car {
                racer: screen.racer
                length: Theme.px(240)
            }
            Paragraph {
                text: Words.dotted(screen.racer.parts.map(part => part.name)) || qsTr("No parts fitted yet")
                muted: true
            }
        }
    }
    Filler {}
}
