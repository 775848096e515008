import QtQuick
import QtQuick.Layouts
import Glovebox

// Who tries what, and in which circumstances.
Card {
    id: card

    required property var heroes
    property alias label: who.label
    property alias wanted: who.wanted
    property bool brief: false
    readonly property var hero: who.choice
    readonly property var attempt: grid.attempt(what.choice)

    Layout.preferredWidth: 1
    Layout.alignment: Qt.AlignTop

    Picker {
        id: who

        label: qsTr("Who")
        options: card.heroes
    }

    Circumstances {
        id: circumstances

        hero: card.hero
    }

    Picker {
        id: what

        visible: card.brief
        label: qsTr("Tests")
        folded: true
        options: grid.tests
    }

    TestGrid {
        id: grid

        visible: !card.brief
        hero: card.hero
        circumstances: circumstances.fields
        selected: what.chosen
        onPicked: test => what.wanted = test.id
    }
}
