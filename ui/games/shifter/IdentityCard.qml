import QtQuick
import Glovebox

DetailsCard {
    heading: qsTr("Who they are")
    named: true
    details: [{ id: "variant", name: qsTr("Natural variant"), ideas: "variant" }, { id: "concept", name: qsTr("Concept"), ideas: "concept" }, { id: "looks", name: qsTr("Looks") }, { id: "notes", name: qsTr("Notes") }]
}
