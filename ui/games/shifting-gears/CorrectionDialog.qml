import QtQuick
import Glovebox

Dialog {
    id: dialog

    required property int racerId
    readonly property var racer: Session.view.racers.find(each => each.id === racerId)

    title: qsTr("Correct %1's numbers").arg(racer.label)
    hint: qsTr("The table outranks the app. Each correction is logged and can be undone.")
    closeText: qsTr("Done")

    SheetNumbers {
        racer: dialog.racer
    }
}
