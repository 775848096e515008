pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Item {
    id: screen

    readonly property var heroes: Session.view.characters.filter(each => each.status === "ready")

    Latch {
        id: party

        source: screen.heroes.length > 0 ? screen.heroes : null
    }

    When {
        active: party.present

        PlayScreen {
            anchors.fill: parent
            heroes: party.value
        }
    }

    EmptyTable {
        anchors.fill: parent
        visible: !party.present
    }
}
