import QtQuick
import Glovebox

Label {
    muted: true
    size: Theme.px(13)
    font.weight: Font.DemiBold
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1
}
