pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Item {
    id: screen

    readonly property var ready: Session.view.characters.filter(each => each.status === "ready")

    Latch {
        id: party

        // A fight that took the last character must still be ended.
        source: screen.ready.length > 0 ? screen.ready : (Session.view.fight ? Session.view.characters : null)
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

        SetupCard {}

        Filler {}
    }
}
