import QtQuick
import QtQuick.Layouts
import Glovebox

// The table of a game with a GM, in a scene or between two: its tools, and the next step with its odds.
SceneStage {
    id: stage

    property alias nextText: step.text
    property alias request: step.request
    property alias obstacle: step.obstacle
    // The sentence for the next step's odds, with %1 for them. None leaves them out.
    property string oddsWording
    // Rarer things to do, as SceneMenu's options.
    property var extras: []
    property alias tools: toolRow.data
    readonly property var resumptions: scene ? [] : Session.table.scenes.map(each => ({ name: Words.dotted([qsTr("Resume scene %1").arg(each.number), each.place]), request: { do: "resume", scene: each.number } }))

    signal taken

    component StepOdds: OddsLine {
        size: Theme.px(15)
        horizontalAlignment: Text.AlignRight
    }

    untitled: qsTr("At the table")

    actions: [
        ActionButton {
            visible: stage.request?.do !== "end-scene"
            text: stage.scene ? qsTr("End scene") : qsTr("Start a scene")
            key: "S"
            request: ({ do: stage.scene ? "end-scene" : "start-scene" })
            onDone: if (Session.table.scene) Hub.openShared("SceneDialog", {})
        },
        Row {
            id: toolRow

            Layout.leftMargin: implicitWidth > 0 ? 0 : -spacing
            spacing: Theme.gap
        },
        SceneMenu {
            folded: true
            options: stage.resumptions.concat(stage.extras)
        },
        RealDiceButton {
            text: stage.width < Theme.px(1000) ? qsTr("Real dice") : name
            request: stage.request
        }
    ]

    aboveActions: StepOdds {
        request: wording && stage.narrow ? stage.request : null
        wording: stage.oddsWording
    }

    next: [
        StepOdds {
            id: odds

            request: wording && !stage.narrow ? stage.request : null
            wording: stage.oddsWording
        },
        NextStep {
            id: step

            Layout.fillWidth: odds.odds === ""
            onTaken: stage.taken()
        }
    ]
}
