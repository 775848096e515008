import QtQuick
import QtQuick.Controls.Basic as Basic
import Glovebox

Basic.Menu {
    id: menu

    implicitWidth: Theme.px(310)
    padding: Theme.px(6)
    margins: Theme.gap
    onClosed: if (!Hub.inDialog) Hub.releaseFocus()
    background: Rectangle {
        radius: Theme.cardRadius
        color: Theme.card
        border.color: Theme.border
    }
}
