pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// One side of a contest: who, their dice and boosts, and the score.
Rectangle {
    id: row

    required property var side
    property string key
    property bool slim: false
    // From 0 to 1 draws the side's lane along the row.
    property real progress: -1
    property bool started: true
    property bool boosts: false
    property bool idle: false
    property int waiting: side.nextDice
    property bool warns: false
    property real chance: -1
    property bool estimated: false
    property var boostOdds: null
    property int nameWidth: Theme.px(narrow ? 112 : 150)
    readonly property color tint: Theme.seat(side.colour)
    readonly property var skills: side.skills ?? []
    // No number of trials shows that a racer is sure to win or to lose.
    readonly property real shownChance: estimated && !side.out ? Math.max(0.001, Math.min(0.999, chance)) : chance
    readonly property bool narrow: width < Theme.px(800)
    readonly property int chipRoom: chipsThatFit()
    readonly property bool chips: boosts && !slim && skills.length > 0

    function boost(skill: int): var {
        return { do: "boost", racer: side.id, skill }
    }

    // Widths are guessed from the names' lengths, since chips that don't show are never made.
    function chipsThatFit(): int {
        let room = width - nameWidth - Theme.px(380)
        const tooWide = skills.findIndex(skill => (room -= Theme.px(Math.min(120, 32 + 7 * skill.name.length))) < 0)
        return tooWide < 0 ? skills.length : Math.max(1, tooWide)
    }

    function poolInWords(): string {
        if (warns)
            return qsTr("%1d6 next round").arg(side.nextDice)
        const rolled = side.id > 0 ? side.faces.length : 0
        return rolled > 0 && rolled < side.pool ? Words.fill(qsTr("%1d6 of %2"), [rolled, side.pool]) : Words.dice(side.pool)
    }

    Layout.fillWidth: true
    implicitHeight: Theme.px(80)
    radius: Theme.cardRadius
    color: Theme.card
    opacity: idle ? 0.5 : 1

    component BoostButton: Button {
        readonly property bool promising: Boolean(row.boostOdds) && row.skills.some(skill => !skill.spent && !skill.barred)

        name: qsTr("Boost %1").arg(row.side.label)
        text: promising ? qsTr("Boost +%1").arg(Words.decimal(row.boostOdds.mean)) : qsTr("Boost")
        tip: promising ? qsTr("A boost would add %1 points on average").arg(Words.decimal(row.boostOdds.mean)) : ""
        key: row.key
        compact: true
        onActivated: Hub.openDialog(Qt.resolvedUrl("BoostDialog.qml"), { side: row.side, odds: row.boostOdds })
    }

    Item {
        width: Theme.px(5)
        height: row.height
        clip: true

        Rectangle {
            width: Theme.px(40)
            height: row.height
            radius: row.radius
            color: row.tint
        }
    }
    When {
        active: row.progress >= 0

        Lane {
            x: Theme.px(20)
            y: row.height - height
            width: row.width - x - Theme.gap
            height: Math.round(row.height * 0.28)
            racer: row.side
            progress: row.progress
            named: false
        }
    }
    HStack {
        anchors.fill: parent
        anchors.leftMargin: Theme.px(20)
        anchors.rightMargin: Theme.padding
        anchors.bottomMargin: row.progress >= 0 ? Math.round(row.height * 0.2) : 0
        spacing: Theme.space

        VStack {
            Layout.fillWidth: false
            Layout.preferredWidth: row.nameWidth
            spacing: 0

            Label {
                Layout.fillWidth: true
                text: row.side.label
                color: row.tint
                size: row.slim ? Theme.px(17) : Theme.large
                strong: true
            }
            Label {
                Layout.fillWidth: true
                visible: !row.slim && text !== ""
                text: row.side.subtitle
                muted: true
                size: Theme.small
            }
            Label {
                Layout.fillWidth: true
                text: row.side.out ? qsTr("Dropped out") : row.poolInWords()
                color: row.warns && !row.side.out ? Theme.warning : Theme.muted
                size: row.slim ? Theme.px(12) : Theme.small
            }
        }
        VStack {
            Layout.preferredWidth: 1
            spacing: Theme.px(6)

            Dice {
                tag: "side/" + row.side.id
                faces: row.side.faces
                waiting: row.waiting
                tint: row.tint
                size: Math.min(Theme.px(54), Math.round(row.height * (row.slim || !row.chips ? 0.55 : 0.45)))
            }
            HStack {
                visible: row.chips
                spacing: Theme.px(6)

                BoostButton {
                    Layout.leftMargin: -horizontalPadding
                    implicitHeight: Theme.px(25)
                    horizontalPadding: Theme.tight
                    quiet: true
                }
                Repeater {
                    model: KeyedModel {
                        items: row.chips ? row.skills.slice(0, row.chipRoom) : []
                    }

                    SkillChip {
                        request: row.boost(item.id)
                    }
                }
                When {
                    active: row.skills.length > row.chipRoom

                    BoostButton {
                        implicitHeight: Theme.px(25)
                        horizontalPadding: Theme.tight
                        text: qsTr("%1 more").arg(row.skills.length - row.chipRoom)
                        key: ""
                        quiet: true
                    }
                }
                Spacer {}
            }
        }
        BoostButton {
            visible: row.slim && row.boosts && row.skills.length > 0
        }
        Label {
            Layout.preferredWidth: Theme.px(40)
            visible: row.started
            text: row.side.match > 0 ? "+" + row.side.match : ""
            color: row.tint
            size: row.slim ? Theme.px(18) : Theme.px(22)
            strong: true
            horizontalAlignment: Text.AlignRight
            elide: Text.ElideNone
        }
        Label {
            Layout.preferredWidth: Math.max(implicitWidth, Theme.px(row.slim ? 44 : 58))
            visible: row.started
            text: row.side.points
            size: row.slim ? Theme.px(26) : Theme.score
            strong: true
            horizontalAlignment: Text.AlignRight
            Accessible.name: Words.fill(qsTr("%1 has %2 points"), [row.side.label, row.side.points])
        }
        VStack {
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(56)
            visible: Preferences.showOdds
            opacity: row.chance >= 0 ? 1 : 0
            spacing: 0

            Label {
                Layout.alignment: Qt.AlignRight
                text: row.chance < 0 ? "" : (row.estimated && row.chance >= 0.005 && row.chance < 0.995 ? "≈" : "") + Words.percent(row.shownChance)
                strong: true
            }
            Label {
                Layout.alignment: Qt.AlignRight
                text: qsTr("to win")
                muted: true
                size: Theme.px(13)
            }
        }
    }
}
