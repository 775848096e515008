import QtQuick
import Glovebox

Paragraph {
    required property var request
    property string wording: "%1"
    readonly property string odds: Preferences.showOdds ? Hub.check(request).odds ?? "" : ""

    visible: odds !== ""
    text: Words.fill(wording, [odds])
    color: Theme.prize
    font.weight: Font.DemiBold
}
