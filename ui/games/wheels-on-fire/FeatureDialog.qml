import QtQuick
import Glovebox

Dialog {
    id: dialog

    required property var driver
    required property var feature

    title: feature.name
    hint: feature.about
    wantedWidth: 640
    onOpened: fit.forceActiveFocus(Qt.TabFocusReason)

    buttons: ActionButton {
        id: fit

        text: qsTr("Fit it")
        primary: true
        request: ({ do: "add-feature", character: dialog.driver.id, feature: dialog.feature.id, part: dialog.feature.needsPart ? part.chosen : null, terrain: terrain.text })
        onDone: dialog.close()
    }

    Picker {
        id: part

        visible: dialog.feature.needsPart
        label: qsTr("For")
        options: dialog.driver.parts
    }

    Field {
        id: terrain

        visible: !dialog.feature.needsPart
        label: qsTr("A terrain to ignore wholly. Leave it empty to ignore 1 point of any terrain.")
        onAccepted: fit.activated()
    }
}
