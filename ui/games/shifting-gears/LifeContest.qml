import QtQuick
import QtQuick.Layouts
import Glovebox

// The driver against Trouble.
VStack {
    id: contest

    required property var life
    property bool slim: false
    property int rowHeight: Theme.px(116)
    property bool controls: true
    readonly property bool running: life.phase === "running"
    readonly property var odds: Hub.odds("life", {})
    readonly property var driver: Object.assign({}, life.driver, { subtitle: Words.fill(qsTr("%1 + %2"), [life.attributeName, life.resourceName]) })
    readonly property var trouble: Object.assign({}, life.trouble, {
        id: 0,
        label: life.friendlyRace && life.rivals ? life.rivals : qsTr("Trouble"),
        car: "",
        subtitle: qsTr("Grows %1").arg(life.schedule.join(" → ")),
        pool: life.round === 0 ? life.trouble.nextDice : life.trouble.pool,
        colour: -1,
        paint: ""
    })

    Layout.fillHeight: false
    spacing: Theme.gap

    Track {
        readonly property int best: Math.max(1, contest.driver.points, contest.trouble.points)

        visible: contest.life.friendlyRace && contest.life.round > 0
        laneHeight: Theme.px(36)
        lanes: Array.of(contest.driver, contest.trouble).map(side => Object.assign({ progress: side.points / best * contest.life.round / contest.life.rounds }, side))
    }
    SideRow {
        side: contest.driver
        key: "B"
        slim: contest.slim
        implicitHeight: contest.rowHeight
        nameWidth: Theme.px(narrow ? 150 : 200)
        started: contest.life.round > 0
        boosts: contest.controls && contest.running
        chance: contest.odds?.win ?? -1
        boostOdds: contest.odds?.boost ?? null
    }
    SideRow {
        side: contest.trouble
        slim: contest.slim
        implicitHeight: contest.rowHeight
        nameWidth: Theme.px(narrow ? 150 : 200)
        started: contest.life.round > 0
        chance: contest.odds?.lose ?? -1
    }
    LifeStakes {
        visible: contest.running
        life: contest.life
        odds: contest.odds
    }
    Footnote {
        visible: Boolean(contest.odds)
        text: qsTr("Odds are exact, and assume no more boosts.")
    }
}
