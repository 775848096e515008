pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// What a driver brings to one roll: Glory dice, a Quality, and carried successes.
Flow {
    id: row

    required property var driver
    property string label: qsTr("Glory dice")
    property string quality
    property bool carry: false
    readonly property var edge: ({ glory: glory.within, quality: driver.qualities.some(each => each.name === quality) ? quality : "", carry })

    Layout.fillWidth: true
    spacing: Theme.px(6)

    // Glory is spent by choice, each time.
    Connections {
        target: Session

        function onTold(): void {
            glory.value = 0
            row.quality = ""
            row.carry = false
        }
    }

    Amount {
        id: glory

        label: row.label
        text: Words.fill(qsTr("%1 of %2"), [within, row.driver.glory])
        highest: row.driver.glory
    }

    Repeater {
        model: row.driver.qualities

        Chip {
            required property var modelData

            text: modelData.name
            tip: modelData.major ? qsTr("A free success, if it applies") : qsTr("1 off the Difficulty, if it applies")
            tint: Theme.prize
            selected: row.quality === modelData.name
            onActivated: row.quality = selected ? "" : modelData.name
        }
    }

    Chip {
        visible: row.driver.carried > 0
        text: qsTr("Carry %n success(es)", "", row.driver.carried)
        tint: Theme.good
        selected: row.carry
        onActivated: row.carry = !row.carry
    }
}
