import QtQuick
import Glovebox

// A menu that reads as part of a sentence, such as "To Alexandria".
Dropdown {
    property string wording: "%1"
    property var wanted: null
    property var fallback: null
    readonly property var choice: options.find(each => each.id === wanted) ?? fallback ?? options[0] ?? null
    readonly property var chosen: choice?.id ?? null

    width: Math.min(implicitWidth, parent.width)
    text: wording.arg(choice?.name ?? "")
    onPicked: option => wanted = option.id
}
