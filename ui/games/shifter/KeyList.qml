import QtQuick
import Glovebox

GameKeys {
    keys: [
        ["S", qsTr("Start or end a scene")],
        ["V", qsTr("Add a variant to the map")],
        [qsTr("1 to 4"), qsTr("Keep that card")]
    ]
}
