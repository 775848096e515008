import QtQuick
import Glovebox

// A Stage for the scene in play, titled by its place and time.
Stage {
    id: stage

    required property string kindName
    property string moment
    property string untitled: kindName
    readonly property var scene: Session.table.scene ?? { number: 0, place: "", time: "", flashback: false }

    caption: Words.dotted([qsTr("Scene %1").arg(scene.number), scene.flashback ? qsTr("Flashback") : "", kindName, moment])
    title: Words.setting(scene) || untitled
    besideTitle: Button {
        name: qsTr("Place and time")
        text: Words.setting(stage.scene) || stage.narrow ? "" : name
        key: "P"
        iconName: "edit"
        quiet: true
        compact: true
        onActivated: Hub.openShared("SceneDialog", {})
    }
}
