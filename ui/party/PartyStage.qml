import QtQuick
import Glovebox

// The table of a game with a GM, in a scene or between two: its tools, and the next step with its odds.
Stage {
    id: stage

    property string kindName
    property string untitled: qsTr("At the table")
    property alias nextText: step.text
    property alias request: step.request
    property alias obstacle: step.obstacle
    // Rarer things to do, each with a name and either a `request` or a `dialog` and its `properties`.
    property var extras: []
    property alias tools: toolRow.data
    readonly property var scene: Session.table.scene
    readonly property var parked: Session.table.scenes.filter(each => each.number !== scene?.number)

    signal taken

    function offered(): var {
        const ofScenes = scene ? Array.of({ name: qsTr("Cut away"), request: { do: "cut-away" } }, { name: qsTr("Abandon the scene"), request: { do: "abandon-scene" } })
                               : parked.map(each => ({ name: Words.dotted([qsTr("Resume scene %1").arg(each.number), each.place]), request: { do: "resume", scene: each.number } }))
        return [...extras, ...ofScenes]
    }

    caption: Words.dotted([scene ? qsTr("Scene %1").arg(scene.number) : Session.table.title, scene?.flashback ? qsTr("Flashback") : "", kindName])
    title: scene ? Words.setting(scene) || untitled : qsTr("Between scenes")

    besideTitle: Button {
        visible: Boolean(stage.scene)
        name: qsTr("Place and time")
        key: "P"
        iconName: "edit"
        quiet: true
        compact: true
        onActivated: Hub.openShared("SceneDialog", {})
    }

    actions: [
        ActionButton {
            text: stage.scene ? qsTr("End scene") : qsTr("Start a scene")
            key: "S"
            request: ({ do: stage.scene ? "end-scene" : "start-scene" })
            onDone: if (Session.table.scene) Hub.openShared("SceneDialog", {})
        },
        Row {
            id: toolRow

            spacing: Theme.gap
        },
        Dropdown {
            name: qsTr("More")
            key: "M"
            iconName: "more"
            compact: false
            options: stage.offered()
            onPicked: option => option.dialog ? Hub.openDialog(option.dialog, option.properties ?? {}) : Hub.perform(option.request)
        },
        RealDiceButton {
            text: stage.width < Theme.px(1000) ? qsTr("Real dice") : name
            request: stage.request
        }
    ]

    next: NextStep {
        id: step

        onTaken: stage.taken()
    }
}
