pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// Between scenes: who is ready, who is owed a scene, and what comes next.
Stage {
    id: screen

    readonly property var view: Session.view
    readonly property var seats: Session.table.seats.filter(seat => seat.presence !== "left")
    readonly property var nextRacer: view.racers.find(racer => racer.id === view.next)
    readonly property var parked: Session.table.scenes
    readonly property var unready: view.cycle > 0 ? undefined : Session.table.present.find(seat => racerOf(seat.id)?.status !== "ready")
    readonly property bool gathering: view.cycle === 0 && (unready !== undefined || seats.length < 2)
    readonly property int banners: parked.length + (view.cycle === 0 ? 1 : 0)
    readonly property bool roomy: seats.length <= 4 && width > Theme.px(880) && height >= Theme.px(180 + 68 * banners + 220 * Math.ceil(seats.length / 2))

    function racerOf(seat: int): var {
        const own = view.racers.filter(racer => racer.seat === seat)
        return own.find(racer => racer.status === "ready") ?? own.find(racer => racer.unfinished)
    }

    function makeRacer(seat: int, paper: bool): void {
        if (racerOf(seat) || Session.play({ do: "new-racer", player: seat, paper }))
            Hub.showCharacter(racerOf(seat).id)
    }

    function nextStep(): var {
        if (gathering && !unready)
            return { text: qsTr("Add players"), request: null }
        if (gathering)
            return { text: (racerOf(unready.id) ? qsTr("Finish %1's racer") : qsTr("Make %1's racer")).arg(unready.name), request: null }
        if (nextRacer && !nextRacer.scene)
            return { text: qsTr("%1's scene").arg(nextRacer.label), request: { do: "start-life", racer: nextRacer.id } }
        if (parked.length > 0)
            return { text: qsTr("Resume scene %1").arg(parked[0].number), request: { do: "resume", scene: parked[0].number } }
        return { text: view.cycle === 0 ? qsTr("Start the first race") : qsTr("Start the next race"), request: { do: "start-race" } }
    }

    caption: view.cycle === 0 ? qsTr("Before the first race") : Words.fill(qsTr("Evening %1 · Cycle %2"), [Session.table.evening, view.cycle])
    title: gathering ? qsTr("Make your racers") : (nextRacer ? qsTr("Back to real life") : (parked.length > 0 ? qsTr("Meanwhile…") : qsTr("Time to race")))
    hint: gathering ? qsTr("Everyone plays one young street racer, and each takes a few minutes to make. Start as many at once as you like.")
                    : (nextRacer ? qsTr("Each racer gets a scene of their own before the next race, in any order. The others make the trouble.")
                                 : qsTr("Races pay Victory dice. Real life is where you spend them, or lose them."))
    steps: CycleStrip {
        room: screen.width / 2
        visible: screen.view.cycle > 0
    }
    actions: [
        ActionButton {
            visible: screen.view.cycle > 0
            text: qsTr("Extra scene for all")
            hint: qsTr("If you all agree to an extra scene for one player, everyone is owed one.")
            request: ({ do: "extra-scenes" })
        },
        ActionButton {
            visible: screen.gathering ? verdict.reason === "" : screen.nextStep().request.do !== "start-race"
            text: qsTr("Race now")
            request: ({ do: "start-race" })
        }
    ]
    next: NextStep {
        text: screen.nextStep().text
        request: screen.nextStep().request
        onTaken: screen.unready ? screen.makeRacer(screen.unready.id, false) : Hub.show("players")
    }

    Card {
        visible: screen.view.cycle === 0
        padding: Theme.space

        HStack {
            Paragraph {
                text: qsTr("Before you start, agree what stays out of the story. Anyone can press X at any time to pause the game.")
                muted: true
            }
            Button {
                text: qsTr("Lines and veils")
                compact: true
                onActivated: Hub.show("players")
            }
        }
    }
    Repeater {
        model: KeyedModel {
            items: screen.parked.map(scene => Object.assign({ id: scene.number }, scene))
        }

        Card {
            id: scene

            required property var item

            padding: Theme.space
            border.color: Theme.prize

            HStack {
                spacing: Theme.gap

                Label {
                    Layout.fillWidth: true
                    text: Words.dotted([qsTr("Scene %1 is parked").arg(scene.item.number), screen.view.racers.find(racer => racer.id === scene.item.lead)?.label ?? qsTr("Race"), Words.setting(scene.item)])
                }
                ActionButton {
                    text: qsTr("Abandon")
                    quiet: true
                    compact: true
                    request: ({ do: "abandon-scene", scene: scene.item.number })
                }
                ActionButton {
                    text: qsTr("Resume")
                    compact: true
                    request: ({ do: "resume", scene: scene.item.number })
                }
            }
        }
    }
    GridStack {
        Layout.fillHeight: false
        columns: screen.seats.length > 4 && screen.width > Theme.px(1300) ? 3 : 2
        columnSpacing: Theme.space
        rowSpacing: Theme.space

        Repeater {
            model: KeyedModel {
                items: screen.seats
            }

            SeatCard {
                racer: screen.racerOf(item.id) ?? null
                roomy: screen.roomy
                onMake: paper => screen.makeRacer(item.id, paper)
            }
        }
    }
    Filler {}
}
