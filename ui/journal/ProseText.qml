import QtQuick
import Glovebox

// Players' Markdown, already rendered to harmless HTML. A mention leads to the cast.
WrappedLabel {
    id: prose

    required property string html

    textFormat: Text.RichText
    text: html ? `<style>p { margin: 6px 0 0 0 } a { color: ${Theme.seat(1)} } a.mention { color: ${Theme.text}; font-weight: 700; text-decoration: none } pre { white-space: pre-wrap }</style>` + html : ""
    visible: html !== ""
    Accessible.name: Words.unmarked(html)
    onLinkActivated: link => link.startsWith("#cast-") ? Hub.showMember(Number(link.slice(6))) : Qt.openUrlExternally(link)

    HoverHandler {
        cursorShape: prose.hoveredLink ? Qt.PointingHandCursor : Qt.ArrowCursor
    }
}
