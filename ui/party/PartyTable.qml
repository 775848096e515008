import QtQuick
import Glovebox

// The Table page of a game with a GM: its one child, the play screen, once there is somebody to play.
Item {
    id: table

    default property alias playScreen: playing.delegate
    // Cards to show until then.
    property alias meanwhile: empty.firstCards
    // Keeps the play screen up with nobody left in play, for a scene that must still be ended.
    property bool unfinished: false
    readonly property var ready: Session.view.characters.filter(each => each.status === "ready")
    readonly property alias party: latch.value

    Latch {
        id: latch

        source: table.ready.length > 0 ? table.ready : (table.unfinished ? Session.view.characters : null)
    }

    When {
        id: playing

        active: latch.present
    }

    EmptyTable {
        id: empty

        anchors.fill: parent
        visible: !latch.present
    }
}
