pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// What the table agrees before the first roll.
Card {
    id: terms

    required property var race
    required property var odds
    readonly property var kinds: [
        { id: "drag", name: qsTr("Drag race"), about: qsTr("Over in 2 or 3 rounds") },
        { id: "long", name: qsTr("Long race"), about: qsTr("6 rounds through traffic") },
        { id: "highway", name: qsTr("Highway race"), about: qsTr("Until someone pulls clear") }
    ]
    readonly property var field: race.lanes.map(lane => lane.id)

    function agree(change: var): void {
        Session.play(Object.assign({ do: "set-race" }, change))
    }

    padding: Theme.space

    HStack {
        spacing: Theme.gap

        Repeater {
            model: terms.kinds

            TitledChoice {
                required property var modelData

                verticalPadding: Theme.px(7)
                text: modelData.name
                about: modelData.about
                selected: terms.race.kind === modelData.id
                onActivated: if (!selected) terms.agree({ kind: modelData.id })
            }
        }
    }
    HStack {
        spacing: Theme.gap

        Label {
            text: terms.race.lead > 0 ? qsTr("Rounds at most") : qsTr("Rounds")
            muted: true
        }
        Stepper {
            name: qsTr("the number of rounds")
            value: terms.race.rounds
            lowest: 1
            onStepped: to => terms.agree({ rounds: to })
        }
        Label {
            Layout.leftMargin: Theme.gap
            visible: terms.race.lead > 0
            text: qsTr("Lead to win")
            muted: true
        }
        Stepper {
            visible: terms.race.lead > 0
            name: qsTr("the winning lead")
            value: terms.race.lead
            lowest: 1
            onStepped: to => terms.agree({ lead: to })
        }
        Paragraph {
            text: terms.race.lead > 0 && terms.odds ? Words.fill(qsTr("Likely to last about %1 rounds: 8 races in 10 take %2 to %3."), [terms.odds.median, terms.odds.soonest, terms.odds.latest])
                                                    : qsTr("Everyone rolls Racing + Car each round.")
            muted: true
            size: Theme.px(15)
            horizontalAlignment: Text.AlignRight
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Label {
            height: Theme.px(32)
            rightPadding: Theme.tight
            verticalAlignment: Text.AlignVCenter
            text: qsTr("Who races")
            muted: true
        }
        Repeater {
            model: KeyedModel {
                items: Session.view.racers.filter(racer => racer.status === "ready" && racer.presence === "present")
            }

            Chip {
                required property var item

                text: item.label
                name: qsTr("%1 races").arg(item.label)
                tint: Theme.seat(item.colour)
                selected: terms.field.includes(item.id)
                done: selected
                Accessible.role: Accessible.CheckBox
                onActivated: terms.agree({ racers: selected ? terms.field.filter(id => id !== item.id) : terms.field.concat(item.id) })
            }
        }
    }
}
