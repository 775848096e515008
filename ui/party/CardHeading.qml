import QtQuick
import QtQuick.Layouts
import Glovebox

// A card's caption, with what is left of its budget.
HStack {
    id: heading

    required property string text
    property string budget
    property bool spent: false

    Caption {
        Layout.fillWidth: true
        text: heading.text
    }

    Label {
        text: heading.budget
        color: heading.spent ? Theme.good : Theme.prize
        strong: true
    }
}
