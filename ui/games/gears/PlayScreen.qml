import QtQuick
import QtQuick.Layouts
import Glovebox

PartyStage {
    id: stage

    required property var heroes
    readonly property var fight: Session.view.fight
    readonly property int turn: fight?.current ?? 0
    readonly property var fighters: fight ? fight.order.map(id => Session.view.characters.find(each => each.id === id)) : []
    readonly property var modes: [...(fight?.decided ? [{ id: "over", name: qsTr("Fight over") }] : []), ...(fight ? [{ id: "attack", name: qsTr("Attack") }] : []), { id: "test", name: qsTr("Test") }, { id: "oppose", name: qsTr("Opposed") }, { id: "damage", name: qsTr("Damage") }, { id: "heal", name: qsTr("Heal") }]
    readonly property string mode: fight?.hit ? "hit" : modeChips.chosen
    readonly property var plan: ({
        hit: { text: qsTr("Roll %1 damage").arg(fight?.hit?.dice ?? ""), request: { do: "roll-damage" } },
        over: { text: qsTr("End the fight"), request: { do: "end-scene" } },
        attack: { text: qsTr("Attack"), request: attack.request },
        test: { text: qsTr("Roll the test"), request: Object.assign({ do: "test" }, actor.attempt) },
        oppose: { text: qsTr("Roll both"), request: { do: "oppose", actor: actor.attempt, defender: defender.attempt } },
        damage: { text: qsTr("Roll the damage"), request: { do: "damage", roll: damage.text, target: victim.chosen || null } },
        heal: { text: qsTr("Test Medicine"), request: Object.assign({ do: "heal", character: healer.chosen, target: patient.chosen }, care.fields) }
    })[mode]

    kindName: fight ? qsTr("Fight · Round %1").arg(fight.round) : ""
    untitled: fight ? qsTr("A fight") : qsTr("At the table")
    nextText: plan.text
    request: plan.request
    oddsWording: mode === "test" ? "" : (mode === "oppose" ? qsTr("The first wins %1 of the time") : qsTr("%1 to succeed"))
    onTurnChanged: modeChips.wanted = ""
    extras: [
        ...(fight ? heroes.filter(each => !fight.order.includes(each.id)).map(each => ({ name: qsTr("%1 joins the fight").arg(each.label), request: { do: "join-fight", character: each.id } })) : []),
        { name: qsTr("Award points…"), dialog: Qt.resolvedUrl("../../party/AmountDialog.qml"), properties: { title: qsTr("Award points"), label: qsTr("Points for each player's character"), usual: "3", request: points => ({ do: "award", points }) } },
        { name: qsTr("Rest…"), dialog: Qt.resolvedUrl("../../party/AmountDialog.qml"), properties: { title: qsTr("Everyone rests"), label: qsTr("Days"), request: days => ({ do: "rest", days }) } }
    ]

    steps: ModeChips {
        id: modeChips

        visible: !stage.fight?.hit
        numbered: true
        options: stage.modes
    }

    tools: [
        Button {
            visible: !stage.fight
            text: qsTr("Start a fight")
            key: "F"
            onActivated: Hub.openDialog(Qt.resolvedUrl("FightDialog.qml"), {})
        },
        ActionButton {
            visible: Boolean(stage.fight)
            text: qsTr("Next turn")
            key: "T"
            request: ({ do: "next-turn" })
        }
    ]

    Fighters {
        visible: stage.mode !== "test" && stage.mode !== "oppose"
        heroes: stage.fight ? stage.fighters : stage.heroes
        current: stage.turn
    }

    ThrowBoard {
        dieSize: Theme.px(stage.low || stage.mode === "test" ? 40 : 56)
    }

    AttackCard {
        id: attack

        visible: stage.mode === "attack"
        fighters: stage.fighters
        hero: stage.fighters.find(each => each.id === stage.fight?.current) ?? stage.heroes[0]
    }

    HStack {
        Layout.fillHeight: false
        visible: stage.mode === "test" || stage.mode === "oppose"
        spacing: Theme.space

        AttemptCard {
            id: actor

            heroes: stage.heroes
            wanted: stage.turn
            brief: stage.mode === "oppose"
        }

        AttemptCard {
            id: defender

            visible: stage.mode === "oppose"
            label: qsTr("Against")
            heroes: stage.heroes.length > 1 ? stage.heroes.filter(each => each.id !== actor.hero.id) : stage.heroes
            brief: true
        }
    }

    Card {
        visible: stage.mode === "damage"

        Picker {
            id: victim

            label: qsTr("Hurts")
            options: [{ id: 0, name: qsTr("Nobody") }, ...stage.heroes]
        }

        Field {
            id: damage

            label: qsTr("Damage dice, such as 2d6+1")
            stored: "1d6"
        }
    }

    Card {
        visible: stage.mode === "heal"

        Picker {
            id: healer

            label: qsTr("Healer")
            options: stage.heroes
            wanted: stage.fight?.decided === false ? stage.turn : stage.heroes.find(hero => hero.skills.some(each => each.skill === "medicine" && each.usable))?.id
        }

        Picker {
            id: patient

            label: qsTr("Patient")
            options: stage.heroes
            wanted: stage.heroes.find(hero => !hero.extra && hero.hitPoints < hero.mostHitPoints)?.id
        }

        Circumstances {
            id: care

            hero: healer.choice
        }
    }

    Filler {}
}
