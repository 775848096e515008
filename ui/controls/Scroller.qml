import QtQuick
import QtQuick.Controls.Basic as Basic
import Glovebox

// A column that fills the view, and scrolls only when it can't fit.
Flickable {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    property int inset: Theme.margin

    implicitHeight: column.implicitHeight + 2 * column.y
    contentHeight: column.height + 2 * column.y
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    Keys.forwardTo: [bar]
    Basic.ScrollBar.vertical: ScrollBar {
        id: bar
    }

    VStack {
        id: column

        x: scroller.inset
        y: Theme.tight
        width: scroller.width - 2 * x
        height: Math.max(implicitHeight, scroller.height - 2 * y)
        spacing: Theme.space
    }
}
