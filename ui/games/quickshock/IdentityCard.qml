import QtQuick
import Glovebox

DetailsCard {
    heading: qsTr("Who they are")
    named: true
    details: [{ id: "concept", name: qsTr("Concept"), ideas: "concept" }, { id: "drive", name: qsTr("Drive"), ideas: "drive" }, { id: "looks", name: qsTr("Looks") }, { id: "notes", name: qsTr("Notes") }]
}
