import QtQuick
import QtQuick.Layouts
import Glovebox

Label {
    Layout.fillWidth: true
    Layout.topMargin: -Theme.tight
    muted: true
    size: Theme.px(12)
    horizontalAlignment: Text.AlignRight
}
