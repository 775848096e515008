import QtQuick
import Glovebox

Paragraph {
    required property var request
    readonly property string odds: Preferences.showOdds ? Hub.check(request).odds ?? "" : ""

    visible: odds !== ""
    text: qsTr("The odds: %1").arg(odds)
    color: Theme.prize
    font.weight: Font.DemiBold
}
