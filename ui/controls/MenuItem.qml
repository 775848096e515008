import QtQuick
import QtQuick.Controls.Basic as Basic
import QtQuick.Layouts
import Glovebox

Basic.MenuItem {
    id: entry

    property string key
    property bool offered: true
    // An action to play, if the item does nothing else.
    property var request: null

    visible: offered
    enabled: offered
    implicitHeight: offered ? Theme.px(38) : 0
    horizontalPadding: Theme.space
    Accessible.name: text
    Accessible.onPressAction: triggered()
    onTriggered: if (request) Hub.perform(request)

    contentItem: HStack {
        Label {
            Layout.fillWidth: true
            text: entry.text
            elide: Text.ElideMiddle
            Accessible.ignored: true
        }
        Label {
            text: entry.key
            muted: true
            size: Theme.small
            Accessible.ignored: true
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: entry.highlighted ? Theme.control : "transparent"
        border.color: entry.visualFocus ? Theme.text : "transparent"
        border.width: 2
    }
}
