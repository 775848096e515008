pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Item {
    id: screen

    readonly property var shifters: Session.view.characters.filter(each => each.status === "ready")

    Latch {
        id: party

        source: screen.shifters.length > 0 ? screen.shifters : null
    }

    When {
        active: party.present

        PlayScreen {
            anchors.fill: parent
            shifters: party.value
        }
    }

    EmptyTable {
        anchors.fill: parent
        visible: !party.present
    }
}
