import QtQuick
import QtQuick.Layouts
import Glovebox

Label {
    Layout.fillWidth: true
    // Wrapping text takes the width it is given and asks for none.
    Layout.preferredWidth: 1
    elide: Text.ElideNone
    lineHeight: 1.12
    // Until now its width was a guess, and wrapping to that would be wasted work.
    Component.onCompleted: wrapMode = Text.Wrap
}
