import QtQuick
import Glovebox

GameKeys {
    keys: [
        ["S", qsTr("Start or end a scene")],
        ["F", qsTr("Start a fight")],
        ["1–5", qsTr("Choose what the table shows")]
    ]
}
