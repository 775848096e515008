pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Sets up one of the nine abilities, asking only for what that one needs.
Card {
    id: card

    required property var shifter
    required property var shifters
    property string wanted: "synching"
    readonly property var ability: shifter.abilities.find(each => each.id === wanted)
    readonly property var variants: Session.view.mission.variants.filter(each => !each.collapsed)
    readonly property bool joining: wanted === "synching" || wanted === "tacking"
    readonly property bool splicing: wanted === "splicing"
    readonly property bool carrying: splicing && cargo.chosen === "item"
    readonly property bool travelling: joining || splicing || wanted === "hosting" || wanted === "sliding"
    // Stands in for a host that nobody names, so that no draw waits for typing.
    property string anyHost
    readonly property int here: shifter.variant
    readonly property int actor: shifter.id
    readonly property var scroll: ({ do: "scroll", character: shifter.id, coordinates: words.text })
    readonly property var task: ability.skilled ? { character: shifter.id, ability: wanted, difficulty: difficulty.within, from: joining || carrying ? from.chosen : null, to: to.chosen, target: wanted === "lockout" ? target.chosen : null, cargo: cargo.chosen, name: words.text.trim() || anyHost, afresh: afresh.on } : null

    function hasHole(a: var, b: var): bool {
        return Session.view.mission.holes.some(each => (each.from === a && each.to === b) || (each.from === b && each.to === a))
    }

    // The likeliest ends: things come from Nexus to the Shifter, and all else goes outward.
    function reset(): void {
        const home = variants[0].id
        const inward = wanted === "splicing"
        from.wanted = inward ? home : here
        to.wanted = (inward || wanted === "hosting") && here !== home ? here : null
        cargo.wanted = here === home ? "self" : "item"
        difficulty.value = shifter.abilities.find(each => each.id === wanted).difficulty
        words.text = ""
        anyHost = wanted === "hosting" ? Session.idea("host", 0) : ""
        afresh.on = false
    }

    // Once there is nothing left to synch, the next thing is to go through.
    function moveOn(): void {
        to.wanted = wanted === "synching" ? null : to.wanted
        if (wanted === "synching" && hasHole(from.chosen, to.chosen))
            wanted = shifter.abilities.find(each => each.id === "hosting").usable ? "hosting" : "splicing"
    }

    padding: Theme.space
    spacing: Theme.px(6)
    onWantedChanged: Qt.callLater(reset) // qmllint disable type
    onActorChanged: Qt.callLater(reset) // qmllint disable type
    onHereChanged: Qt.callLater(reset) // qmllint disable type

    GridStack {
        columns: 3
        columnSpacing: Theme.tight
        rowSpacing: Theme.tight

        Repeater {
            model: KeyedModel {
                items: card.shifter.abilities
            }

            Chip {
                required property var item

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                implicitHeight: Theme.px(28)
                horizontalPadding: Theme.gap
                name: item.name
                text: item.skilled ? item.name + " " + item.level : item.name
                tip: item.about
                opacity: item.usable || selected ? 1 : 0.5
                selected: item.id === card.wanted
                onActivated: card.wanted = item.id
            }
        }
    }

    Label {
        Layout.fillWidth: true
        text: card.ability.about
        muted: true
        size: Theme.px(13)
    }

    Flow {
        Layout.fillWidth: true
        visible: card.ability.skilled
        spacing: Theme.px(6)

        Selector {
            id: cargo

            visible: card.splicing
            name: qsTr("What is spliced")
            options: [{ id: "item", name: qsTr("A thing") }, { id: "reno", name: qsTr("A RENO, to talk with") }, { id: "self", name: qsTr("Myself") }, { id: "shiftbox", name: qsTr("My shiftbox") }]
        }

        Selector {
            id: from

            visible: card.joining || card.carrying
            name: qsTr("From")
            wording: qsTr("From %1")
            options: card.variants
            wanted: card.here
        }

        Selector {
            id: to

            visible: card.travelling
            name: qsTr("To")
            wording: qsTr("To %1")
            options: card.wanted === "sliding" && card.variants.length > 1 ? card.variants.slice(1) : card.variants
            fallback: options.find(each => each.id !== from.chosen && card.hasHole(from.chosen, each.id) !== (card.wanted === "synching" || card.wanted === "sliding")) ?? options.find(each => each.id !== from.chosen)
        }

        Selector {
            id: target

            visible: card.wanted === "lockout" && options.length > 0
            name: qsTr("Against")
            wording: qsTr("Against %1")
            options: card.shifters.filter(each => each.id !== card.shifter.id)
            fallback: options.find(each => each.extra && each.variant === card.here)
        }

        Dropdown {
            visible: card.wanted === "lashing"
            name: qsTr("How far back")
            text: options.find(each => each.difficulty === difficulty.within)?.name ?? qsTr("Longer")
            options: Session.view.spans
            onPicked: span => difficulty.value = span.difficulty
        }

        Difficulty {
            id: difficulty

            highest: card.ability.difficulty
        }
    }

    Toggle {
        id: afresh

        visible: card.wanted === "lashing"
        text: qsTr("Time that no lash has touched")
        onActivated: on = !on
    }

    HStack {
        visible: card.carrying || card.wanted === "hosting" || !card.ability.skilled
        spacing: Theme.px(6)

        Field {
            id: words

            name: card.splicing ? qsTr("Which thing?") : (card.ability.skilled ? qsTr("Who is the host?") : qsTr("Forward to when?"))
            placeholder: card.anyHost ? qsTr("Who is the host? Perhaps %1").arg(card.anyHost) : name
            onAccepted: if (card.ability.skilled || Hub.perform(card.scroll)) Hub.releaseFocus()
        }

        Dropdown {
            visible: card.splicing && options.length > 0
            name: qsTr("From the Stack")
            text: qsTr("Stack")
            options: Session.view.mission.stack
            onPicked: option => words.text = option.name
        }
    }
}
