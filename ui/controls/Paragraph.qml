import QtQuick
import QtQuick.Layouts
import Glovebox

Label {
    Layout.fillWidth: true
    // Wrapping text takes the width it is given and asks for none.
    Layout.preferredWidth: 1
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    lineHeight: 1.12
}
