import QtQuick
import Glovebox

// A racer's car in its own paint, or in the player's colour until it has any.
Image {
    required property var racer
    property int length: Theme.px(120)
    readonly property string paint: Reports.colourCalled(racer.paint ?? "")

    source: Theme.picture("car", paint || Theme.seat(racer.colour))
    sourceSize.width: length
    sourceSize.height: length / 3
    Accessible.role: Accessible.Graphic
    Accessible.name: racer.car || qsTr("A car")
}
