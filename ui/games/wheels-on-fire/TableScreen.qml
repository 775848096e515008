pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Item {
    id: screen

    readonly property var drivers: Session.view.characters.filter(each => each.status === "ready")

    Latch {
        id: party

        source: screen.drivers.length > 0 ? screen.drivers : null
    }

    When {
        active: party.present

        PlayScreen {
            anchors.fill: parent
            drivers: party.value
        }
    }

    EmptyTable {
        anchors.fill: parent
        visible: !party.present
    }
}
