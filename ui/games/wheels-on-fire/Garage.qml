import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: garage

    required property var driver
    readonly property var damaged: driver.parts.filter(each => each.dice < each.rank)

    function nanobotRepairs(): var {
        const served = damaged.filter(part => driver.bonuses.some(each => each.feature === "nanobots" && each.part === part.id))
        return Array.of().concat(...served.map(part => driver.attacks.filter(each => each.ammo > 0).map(each => ({ name: Words.fill(qsTr("%1, by nanobots (%2)"), [part.name, each.name]), part: part.id, ammo: each.id }))))
    }

    Layout.fillWidth: false
    spacing: Theme.gap

    Dropdown {
        text: qsTr("Repair")
        enabled: options.length > 0
        options: garage.damaged.map(each => ({ name: garage.driver.extra ? each.name : Words.fill(qsTr("%1, one die for $%2"), [each.name, Session.view.repairCost]), part: each.id, ammo: null })).concat(garage.nanobotRepairs())
        onPicked: option => Hub.perform({ do: "repair", character: garage.driver.id, part: option.part, ammo: option.ammo })
    }

    ActionButton {
        text: qsTr("Refuel and reload")
        compact: true
        request: ({ do: "refit", character: garage.driver.id })
    }

    Button {
        text: qsTr("Travel…")
        compact: true
        onActivated: Hub.openDialog(Qt.resolvedUrl("../../party/AmountDialog.qml"), { title: qsTr("How far?"), label: qsTr("Kilometres"), usual: "50", request: km => ({ do: "travel", character: garage.driver.id, km }) })
    }
}
