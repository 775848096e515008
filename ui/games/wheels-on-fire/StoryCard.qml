import QtQuick
import Glovebox

DetailsCard {
    heading: qsTr("The driver")
    named: true
    details: [
        { id: "born", name: qsTr("Where were you born?") },
        { id: "before", name: qsTr("What did you do before?") },
        { id: "involved", name: qsTr("How did you get into this?") },
        { id: "looks", name: qsTr("What do you look like?") },
        { id: "strangest", name: qsTr("The strangest thing that has happened to you") },
        { id: "notes", name: qsTr("Notes") }
    ]
}
