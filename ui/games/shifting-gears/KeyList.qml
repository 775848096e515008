import QtQuick
import Glovebox

GameKeys {
    keys: [
        ["1 to 8", qsTr("That player's scene, boost or stake")],
        ["B", qsTr("The driver's boost")],
        ["C", qsTr("Add a complication")],
        ["K", qsTr("Add the scene's new skill")],
        ["A", qsTr("Cut away")],
        ["I, U, Y", qsTr("Change what to increase, use, pay")],
        ["←, →", qsTr("Change the stake, or the scene's dice")],
        ["Backspace", qsTr("Keep your Victory dice")],
        ["End", qsTr("End the scene without spending")]
    ]
}
