import QtQuick
import QtQuick.Layouts
import Glovebox

Rectangle {
    Layout.fillHeight: true
    implicitWidth: Theme.sidebarWidth
    color: Theme.panel

    Rectangle {
        width: 1
        height: parent.height
        color: Theme.divider
    }
}
