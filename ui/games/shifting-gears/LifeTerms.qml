pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The nine pairings of attribute and resource, each with its pool and its odds.
Card {
    id: terms

    required property var life
    required property color tint
    readonly property var choices: life.phase === "setting" ? Hub.ask("life-choices", {}) ?? [] : []
    // Then a pairing's name has its line to itself.
    readonly property bool narrow: width < Theme.px(800)
    readonly property int chosen: choices.findIndex(choice => choice.attribute === life.attribute && choice.resource === life.resource)

    function pick(index: int): void {
        const choice = choices[(index + choices.length) % choices.length]
        Session.play({ do: "set-life", attribute: choice.attribute, resource: choice.resource })
    }

    padding: Theme.space

    GridStack {
        columns: 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: terms.choices
            }

            Choice {
                id: choice

                required property var item

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                horizontalPadding: Theme.space
                verticalPadding: Theme.px(Preferences.showOdds || terms.narrow ? 5 : 12)
                name: item.name
                tint: terms.tint
                selected: item.id === terms.chosen
                onActivated: if (!selected) terms.pick(item.id)
                contentItem: VStack {
                    spacing: 0

                    HStack {
                        Label {
                            Layout.fillWidth: true
                            text: choice.item.name
                            strong: choice.selected
                            fontSizeMode: Text.HorizontalFit
                            minimumPixelSize: Theme.px(12)
                        }
                        Label {
                            visible: !terms.narrow
                            text: Words.dice(choice.item.pool)
                            color: choice.selected ? terms.tint : Theme.text
                            strong: true
                        }
                    }
                    HStack {
                        visible: Preferences.showOdds || terms.narrow
                        spacing: Theme.px(6)

                        Label {
                            visible: terms.narrow
                            text: Words.dice(choice.item.pool)
                            color: choice.selected ? terms.tint : Theme.text
                            size: Theme.px(13)
                            strong: true
                        }
                        Label {
                            Layout.fillWidth: true
                            visible: Preferences.showOdds
                            text: Words.fill(terms.narrow ? qsTr("win %1 · lose %3") : qsTr("win %1 · draw %2 · lose %3"), [choice.item.odds.win, choice.item.odds.level, choice.item.odds.lose].map(Words.percent))
                            muted: true
                            size: Theme.px(13)
                        }
                    }
                }
            }
        }
    }
    HStack {
        spacing: Theme.space

        Toggle {
            text: qsTr("It's a friendly race")
            tip: qsTr("With other racers or with strangers. It follows these rules and pays no Victory dice.")
            on: terms.life.friendlyRace
            onActivated: Session.play(on ? { do: "set-life", race: false } : { do: "set-life", race: true, attribute: "racing", resource: "car" })
        }
        Field {
            visible: terms.life.friendlyRace
            placeholder: qsTr("Against whom?")
            stored: terms.life.rivals
            draftKey: "rivals/" + terms.life.scene
            request: rivals => ({ do: "set-life", rivals })
        }
        Paragraph {
            text: (terms.life.gain > 0 ? Words.fill(qsTr("A win raises %1 by %2."), [terms.life.resourceName, terms.life.gain]) : qsTr("A win doesn't raise %1.").arg(terms.life.resourceName))
                + (Preferences.showOdds ? " " + qsTr("Odds assume no boosts.") : "")
            muted: true
            size: Theme.px(15)
            horizontalAlignment: Text.AlignRight
        }
    }
    Shortcut {
        sequence: "Right"
        enabled: terms.visible
        onActivated: terms.pick(terms.chosen + 1)
    }
    Shortcut {
        sequence: "Left"
        enabled: terms.visible
        onActivated: terms.pick(terms.chosen - 1)
    }
}
