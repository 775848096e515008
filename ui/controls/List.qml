import QtQuick
import QtQuick.Controls.Basic as Basic
import Glovebox

ListView {
    id: list

    required property string name

    clip: true
    // Rows made ahead, in the background, upset Qt 6.4 when the model changes under them.
    cacheBuffer: 0
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    Accessible.name: name
    // The arrows choose a row in a list that is itself a Tab stop, and scroll any other.
    keyNavigationEnabled: activeFocusOnTab
    Keys.forwardTo: activeFocusOnTab ? [] : [bar]
    Basic.ScrollBar.vertical: ScrollBar {
        id: bar

        focusPolicy: list.activeFocusOnTab ? Qt.NoFocus : Qt.TabFocus
    }
}
