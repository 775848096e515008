import QtQuick
import QtQuick.Layouts
import Glovebox

// The choices of the driver whose turn it is.
Card {
    id: card

    required property var run
    readonly property var entrant: run.entrants[run.current] ?? run.entrants[0]
    readonly property var driver: driverOf(entrant.id)
    // The nearest comes first, as the likeliest to be in reach.
    readonly property var rivals: run.entrants.filter(each => each.running && each.id !== entrant.id).sort((a, b) => Math.abs(a.leg - entrant.leg) - Math.abs(b.leg - entrant.leg) || a.id - b.id).map(each => driverOf(each.id))
    readonly property var leg: run.course.legs[entrant.leg]
    readonly property bool arena: run.course.kind === "arena"
    readonly property bool targeted: move.chosen === "manoeuvre" || (move.chosen === "attack" && !weapon.choice.isTrap)
    readonly property string nextText: move.choice.name
    readonly property var request: {
        const edge = own.edge
        const against = targeted ? { target: target.chosen, defence: defence.edge } : {}
        switch (move.chosen) {
        case "faster": return { do: "change-speed", steps: steps.within, edge }
        case "slower": return { do: "change-speed", steps: -steps.within, edge }
        case "stunt": return { do: "stunt", stunt: stunt.chosen, edge }
        case "attack": return Object.assign({ do: "attack", weapon: weapon.chosen, edge }, against)
        case "coast": return { do: "coast" }
        case "decline": return { do: "end-chase", decline: true }
        default: return Object.assign({ do: move.chosen, edge }, against)
        }
    }

    function driverOf(id: int): var {
        return Session.view.characters.find(each => each.id === id) ?? Session.view.characters[0]
    }

    function moves(): var {
        if (run.opening !== "none")
            return [{ id: "end-chase", name: run.opening === "escape" ? qsTr("Try to escape") : qsTr("Try to catch them") }, { id: "decline", name: qsTr("Drive on") }]
        const road = !arena && !entrant.tailing
        const speeds = road && !run.speedRolled
        return Array.of(
            road && { id: "drive", name: qsTr("Drive"), about: qsTr("Roll for successes on this leg") },
            speeds && { id: "faster", name: qsTr("Speed up"), about: qsTr("The leg gets shorter and harder") },
            speeds && { id: "slower", name: qsTr("Slow down"), about: qsTr("The leg gets longer and easier") },
            { id: "attack", name: qsTr("Attack") },
            { id: "manoeuvre", name: qsTr("Manoeuvre"), about: qsTr("Force a rival into a crash") },
            run.course.stunts.length > 0 && { id: "stunt", name: qsTr("Stunt") },
            { id: "coast", name: qsTr("Pass") }
        ).filter(each => each)
    }

    function stepMove(by: int): void {
        const all = move.options
        move.wanted = all[(all.findIndex(each => each.id === move.chosen) + by + all.length) % all.length].id
    }

    padding: Theme.space

    Shortcut {
        sequence: "Left"
        enabled: card.visible && Hub.focusIsFree
        onActivated: card.stepMove(-1)
    }

    Shortcut {
        sequence: "Right"
        enabled: card.visible && Hub.focusIsFree
        onActivated: card.stepMove(1)
    }

    Connections {
        target: Session

        function onTold(): void {
            move.wanted = null
        }
    }

    HStack {
        spacing: Theme.space

        Label {
            Layout.maximumWidth: card.width / 2
            text: card.run.opening === "none" ? qsTr("%1's turn").arg(card.driver.label) : qsTr("The chase could end here")
            color: Theme.seat(card.driver.colour)
            size: Theme.large
            strong: true
        }

        Label {
            Layout.fillWidth: true
            text: Words.dotted([qsTr("Difficulty %1").arg(card.entrant.difficulty), card.leg?.penalty > 0 ? qsTr("+%1 for the terrain").arg(card.leg.penalty) : "", ...card.driver.parts.map(each => Words.fill(qsTr("%1 %2"), [each.name, each.dice]))])
            muted: true
            size: Theme.small
        }
    }

    Paragraph {
        visible: card.run.quarry > 0 && card.run.opening === "none"
        text: Words.fill(qsTr("The quarry's lead is %1, and %2 escapes. To catch them, make them crash or stop their vehicle."), [Math.max(0, card.run.lead), card.run.escapingLead])
        color: Theme.prize
        size: Theme.small
    }

    Picker {
        id: move

        label: qsTr("Move")
        options: card.moves()
    }

    Amount {
        id: steps

        visible: move.chosen === "faster" || move.chosen === "slower"
        label: qsTr("By")
        lowest: 1
        highest: 8
    }

    Picker {
        id: weapon

        visible: move.chosen === "attack"
        label: qsTr("Weapon")
        options: card.driver.attacks.filter(each => each.fires && (!each.usesAmmo || each.ammo > 0)).map(each => Object.assign({}, each, { name: Words.dotted([each.name, each.usesAmmo ? String(each.ammo) : ""]) }))
    }

    Picker {
        id: stunt

        visible: move.chosen === "stunt"
        label: qsTr("Stunt")
        options: card.run.course.stunts.map(each => ({ id: each.name, name: each.name, about: Words.fill(qsTr("Difficulty %1, for %2 Glory"), [each.difficulty, each.glory]) }))
    }

    Picker {
        id: target

        visible: card.targeted
        label: qsTr("Target")
        options: card.rivals
    }

    HStack {
        visible: move.chosen !== "coast" && move.chosen !== "decline"

        EdgeRow {
            id: own

            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop
            driver: card.run.opening === "none" ? card.driver : card.driverOf(card.run.entrants.find(each => each.running && (each.id === card.run.quarry) === (card.run.opening === "escape"))?.id ?? 0)
        }

        EdgeRow {
            id: defence

            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop
            visible: card.targeted
            label: qsTr("Their Glory")
            driver: target.choice ?? card.driver
        }
    }
}
