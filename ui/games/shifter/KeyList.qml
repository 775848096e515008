import QtQuick
import Glovebox

GameKeys {
    keys: [
        ["S", qsTr("Start or end a scene")],
        ["V", qsTr("Add a variant to the map")],
        ["A", qsTr("Act as the next Shifter")],
        [qsTr("1 to 4"), qsTr("Shift, Task, Event or Stack")],
        [qsTr("1 to 4"), qsTr("Keep that card")]
    ]
}
