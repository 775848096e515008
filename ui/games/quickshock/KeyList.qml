import QtQuick
import Glovebox

GameKeys {
    keys: [
        ["S", qsTr("Start or end a scene")],
        ["F", qsTr("Start a fight")]
    ]
}
