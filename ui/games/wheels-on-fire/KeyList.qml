import QtQuick
import Glovebox

GameKeys {
    keys: [
        ["S", qsTr("Start or end a scene")],
        ["F", qsTr("Start a race, duel or chase")],
        ["1–4", qsTr("Choose what to roll")],
        ["← →", qsTr("Choose a move")]
    ]
}
