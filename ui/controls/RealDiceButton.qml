import QtQuick
import Glovebox

Button {
    required property var request

    name: qsTr("Enter real dice")
    text: name
    key: "E"
    visible: !Preferences.realDice && Hub.check(request).rolls.length > 0
    onActivated: Hub.openShared("RealDiceDialog", { request })
}
