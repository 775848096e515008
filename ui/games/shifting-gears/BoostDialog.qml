pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    required property var side
    required property var odds

    title: qsTr("%1 boosts").arg(side.label)
    hint: qsTr("Say how the skill helps, then press it or its number.") + (odds ? " " + Words.fill(qsTr("A boost improves this roll %1 of the time, and adds %2 on average."), [Words.percent(odds.helps), Words.decimal(odds.mean)]) : "")

    Repeater {
        model: dialog.side.skills

        HStack {
            id: row

            required property var modelData
            required property int index
            readonly property var request: ({ do: "boost", racer: dialog.side.id, skill: modelData.id })

            spacing: Theme.gap

            ActionButton {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: Words.dotted([row.index + 1, row.modelData.name])
                key: row.index < 9 ? row.index + 1 : ""
                request: row.request
                onActivated: Hub.later(dialog.close)
            }
            RealDiceButton {
                name: qsTr("Boost with %1, with real dice").arg(row.modelData.name)
                text: qsTr("Real dice")
                key: ""
                quiet: true
                request: row.request
                onActivated: Hub.later(dialog.close)
            }
        }
    }
}
