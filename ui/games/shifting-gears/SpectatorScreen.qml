pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic as Basic
import QtQuick.Layouts
import Glovebox

// The scene for the table view, with nothing to press.
VStack {
    id: screen

    readonly property alias race: latestRace.value
    readonly property alias life: latestLife.value
    readonly property var driver: Session.view.racers.find(racer => racer.id === life?.driver.id)

    // Prose as one paragraph, without links.
    function runOn(html: string): string {
        return html.replace(/<\/?a\b[^>]*>/g, "").replace(/<\/?(p|li|[uo]l|h\d|blockquote|br|pre)\b[^>]*>/g, " ").trim()
    }

    spacing: Theme.gap

    Latch {
        id: latestRace

        source: Session.view.race
    }
    Latch {
        id: latestLife

        source: Session.view.life
    }
    When {
        active: latestRace.present && screen.race.phase !== "done"

        RaceField {
            Layout.fillWidth: true
            race: screen.race
            odds: Hub.odds("race", {})
            room: screen.height - Theme.padding
            controls: false
        }
    }
    When {
        active: latestRace.present && screen.race.phase === "done"

        Podium {
            Layout.fillWidth: true
            Layout.fillHeight: true
            placings: screen.race.podium
        }
    }
    When {
        active: latestLife.present

        LifeContest {
            Layout.fillWidth: true
            life: screen.life
            controls: false
        }
    }
    Dice {
        visible: inTheAir !== null
        tag: "stake"
        tint: Theme.prize
        size: Theme.px(48)
    }
    When {
        active: latestLife.present && screen.life.upgrades.length > 0 && screen.driver !== undefined

        SpendingResult {
            Layout.fillWidth: true
            life: screen.life
            racer: screen.driver
        }
    }
    GridStack {
        Layout.fillHeight: false
        Layout.topMargin: Theme.margin
        visible: !Session.table.scene
        columns: 3
        rowSpacing: Theme.margin

        Repeater {
            model: Session.view.racers.filter(racer => racer.status === "ready" && racer.presence !== "left")

            VStack {
                id: parked

                required property var modelData

                Layout.preferredWidth: 1

                Car {
                    racer: parked.modelData
                    length: Theme.px(252)
                }
                Label {
                    Layout.fillWidth: true
                    text: parked.modelData.id === Session.view.next ? qsTr("%1 is next").arg(parked.modelData.label) : parked.modelData.label
                    color: Theme.seat(parked.modelData.colour)
                    size: Theme.px(26)
                    strong: true
                }
            }
        }
    }
    // The story so far, newest first, as much of it as there is room for.
    List {
        id: lines

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.topMargin: Theme.gap
        visible: !latestRace.present || screen.race.phase !== "done"
        interactive: false
        spacing: Theme.space
        name: qsTr("The latest of the story")
        Basic.ScrollBar.vertical: Basic.ScrollBar {
            policy: Basic.ScrollBar.AlwaysOff
        }
        model: LogModel {
            seatColours: Theme.seats
            session: Session
        }
        delegate: Label {
            required property var item
            required property int index

            width: lines.width
            opacity: y - lines.contentY + height <= lines.height ? 1 : 0
            textFormat: Text.StyledText
            text: [item.line.told, screen.runOn(item.line.prose)].join(" ").trim()
            size: Theme.px(28)
            muted: index > 0
            wrapMode: Text.Wrap
            maximumLineCount: 3
        }
    }
    Connections {
        target: Session

        function onChanged(): void {
            Hub.later(lines.positionViewAtBeginning)
        }
    }
}
