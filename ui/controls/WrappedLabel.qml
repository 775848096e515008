import QtQuick
import Glovebox

// Wrapping text for a Column. A list's rows are built from these, not from layouts, because a list needs each row's
// final height as soon as the row is made.
Label {
    width: parent?.width ?? 0
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    lineHeight: 1.12
}
