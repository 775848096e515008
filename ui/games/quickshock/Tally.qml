import QtQuick
import QtQuick.Layouts
import Glovebox

// A hand in numbers, with the warning that one more card would be the last.
VStack {
    id: tally

    required property var hero
    property int textSize: Theme.small

    Layout.fillHeight: false
    spacing: 0

    Paragraph {
        text: Words.dotted([Words.fill(qsTr("Injuries %1/%2"), [tally.hero.injuries, Session.view.cardLimit]), Words.fill(qsTr("Shocks %1/%2"), [tally.hero.shocks, Session.view.cardLimit])])
        muted: true
        size: tally.textSize
    }

    Paragraph {
        visible: text !== ""
        text: tally.hero.status === "retired" ? qsTr("Out of play") : tally.hero.warning
        color: Theme.warning
        size: tally.textSize
        strong: true
    }
}
