import QtQuick
import Glovebox

Image {
    required property string name
    property color tint: Theme.text
    property int size: Theme.px(18)

    source: name ? Theme.picture(name, tint) : ""
    sourceSize.width: size
    sourceSize.height: size
    visible: name !== ""
}
