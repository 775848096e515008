import QtQuick
import Glovebox

// Leaves a dialog that needs an opponent for the making of one.
Button {
    readonly property var gm: Session.table.seats.find(each => each.gm && each.presence !== "left")

    signal leaving

    visible: Boolean(gm)
    text: qsTr("Make an extra")
    iconName: "plus"
    quiet: true
    onActivated: if (Hub.beginCharacter(gm.id)) leaving()
}
