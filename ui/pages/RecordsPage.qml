pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Stage {
    id: page

    readonly property var parts: [
        { name: qsTr("Standings"), source: "StandingsPart.qml", hint: qsTr("How everyone stands, and how they got there.") },
        { name: qsTr("History"), source: "HistoryPart.qml", hint: qsTr("Everything that was done, newest first, with the dice. What was undone stays on show.") },
        { name: qsTr("Fairness"), source: "FairnessPart.qml", hint: qsTr("Every face rolled, undone rolls included. The line marks an even share.") }
    ]
    property int part: 0

    caption: qsTr("Records")
    title: parts[part].name
    hint: parts[part].hint
    steps: Repeater {
        model: page.parts

        Chip {
            required property var modelData
            required property int index

            text: modelData.name
            key: index + 1
            selected: page.part === index
            onActivated: page.part = index
        }
    }

    Loader {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.bottomMargin: Theme.space
        source: page.parts[page.part].source
    }
}
