import QtQuick
import Glovebox

// Plain by default, so that nothing a player types is read as markup.
Text {
    property bool muted: false
    property bool strong: false
    property int size: Theme.body

    textFormat: Text.PlainText
    color: muted ? Theme.muted : Theme.text
    font.pixelSize: size
    font.weight: strong ? Font.Bold : Font.Normal
    elide: Text.ElideRight
    horizontalAlignment: Text.AlignLeft
    Accessible.role: Accessible.StaticText
    Accessible.name: textFormat === Text.PlainText ? text : Words.unmarked(text)
}
