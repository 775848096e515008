import QtQuick
import QtQuick.Layouts
import Glovebox

Rectangle {
    default property alias content: column.data
    property alias spacing: column.spacing
    property int padding: Theme.padding

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * padding
    radius: Theme.cardRadius
    color: Theme.card
    border.color: Theme.light ? Theme.divider : color

    ColumnLayout {
        id: column

        x: parent.padding
        y: parent.padding
        width: parent.width - 2 * parent.padding
        spacing: Theme.gap
    }
}
