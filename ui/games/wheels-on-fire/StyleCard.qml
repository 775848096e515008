import QtQuick
import QtQuick.Layouts
import Glovebox

DetailsCard {
    id: card

    heading: qsTr("Style")
    details: [
        { id: "vehicle", name: qsTr("The vehicle's name") },
        { id: "colour", name: qsTr("Colour") },
        { id: "signature", name: qsTr("Signature weapon") },
        { id: "decal", name: qsTr("Decal") },
        { id: "horn", name: qsTr("Horn") },
        { id: "catchphrase", name: qsTr("Catchphrase") }
    ]

    Car {
        Layout.alignment: Qt.AlignHCenter
        racer: card.character
        length: Theme.px(360)
    }
}
