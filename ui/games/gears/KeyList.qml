import QtQuick
import Glovebox

GameKeys {
    keys: [
        ["S", qsTr("Start or end a scene")],
        ["F", qsTr("Start a fight")],
        ["T", qsTr("Pass to the next turn")],
        ["1–6", qsTr("Choose what to roll")]
    ]
}
