import QtQuick
import QtQuick.Layouts
import Glovebox

// The driver against Trouble.
ColumnLayout {
    id: contest

    required property var life
    property bool slim: false
    property bool controls: true
    readonly property bool running: life.phase === "running"
    readonly property var odds: Hub.odds("life", {})
    readonly property var driver: Object.assign({}, life.driver, { car: Words.fill(qsTr("%1 + %2"), [life.attributeName, life.resourceName]) })
    readonly property var trouble: Object.assign({}, life.trouble, {
        id: 0,
        label: life.friendlyRace && life.rivals ? life.rivals : qsTr("Trouble"),
        car: qsTr("Grows %1").arg(life.schedule.join(" → ")),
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
        lanes: [contest.driver, contest.trouble].map(side => Object.assign({ progress: side.points / best * contest.life.round / contest.life.rounds }, side))
    }
    SideRow {
        side: contest.driver
        key: "B"
        slim: contest.slim
        implicitHeight: Theme.px(contest.slim ? 54 : 92)
        nameWidth: Theme.px(narrow ? 150 : 200)
        started: contest.life.round > 0
        boosts: contest.controls && contest.running
        chance: contest.odds?.win ?? -1
        boostOdds: contest.odds?.boost ?? null
    }
    SideRow {
        side: contest.trouble
        slim: contest.slim
        implicitHeight: Theme.px(contest.slim ? 54 : 92)
        nameWidth: Theme.px(narrow ? 150 : 200)
        started: contest.life.round > 0
        chance: contest.odds?.lose ?? -1
    }
    Label {
        Layout.alignment: Qt.AlignRight
        visible: Boolean(contest.odds)
        text: contest.odds ? qsTr("A draw: %1. Odds are exact, and assume no more boosts.").arg(Words.percent(contest.odds.level)) : ""
        muted: true
        size: Theme.px(13)
    }
}
