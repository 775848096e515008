import QtQuick
import Glovebox

// A Stage for the scene in play, titled by its place and time, or for the pause between two.
Stage {
    id: stage

    property string kindName
    property string moment
    property string untitled: kindName
    readonly property var scene: Session.table.scene
    readonly property string setting: scene ? Words.setting(scene) : ""

    caption: Words.dotted([scene ? qsTr("Scene %1").arg(scene.number) : Session.table.title, scene?.flashback ? qsTr("Flashback") : "", kindName, moment])
    title: scene ? setting || untitled : qsTr("Between scenes")
    besideTitle: Button {
        visible: Boolean(stage.scene)
        name: qsTr("Place and time")
        text: stage.setting || stage.narrow ? "" : name
        key: "P"
        iconName: "edit"
        quiet: true
        compact: true
        onActivated: Hub.openShared("SceneDialog", {})
    }
}
