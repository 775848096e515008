import QtQuick
import Glovebox

Item {
    id: holder

    required property int picture
    property int tallest: Theme.px(360)
    readonly property real shrink: Math.min(1, width / Math.max(1, stored.implicitWidth), tallest / Math.max(1, stored.implicitHeight))

    height: Math.round(stored.implicitHeight * shrink)
    visible: picture !== 0
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("A picture")

    StoredPicture {
        id: stored

        width: Math.round(implicitWidth * holder.shrink)
        height: holder.height
        session: Session
        picture: holder.picture
        detail: 2 * holder.tallest
    }
}
