pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The frame of guided creation. It remembers the step that each draft has reached.
Stage {
    id: stage

    required property var character
    // Each has a name, a title, a hint, and whether it is done.
    required property var outline
    property string obstacle
    // A roll that the present step needs before it can be left.
    property var rollRequest: null
    property string rollText
    property string finishText: qsTr("Finish the character")
    property var finishRequest: ({ do: "finish-character", character: character.id })
    property var discardRequest: ({ do: "discard-draft", character: character.id })
    readonly property string stepKey: "step/" + character.id
    property int step: 0
    readonly property bool last: step === outline.length - 1

    function go(to: int): void {
        Hub.releaseFocus()
        step = to
        Session.setDraft(stepKey, to)
    }

    title: outline[step].title
    hint: outline[step].hint
    Component.onCompleted: step = Math.min(Number(Session.draft(stepKey)), outline.length - 1)

    steps: Repeater {
        model: stage.outline.length

        Chip {
            required property int index

            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            horizontalPadding: stage.narrow || stage.outline.length > 5 ? Theme.gap : Theme.space
            text: stage.outline[index].name
            selected: stage.step === index
            done: stage.outline[index].done && !selected
            onActivated: stage.go(index)
        }
    }

    actions: [
        Button {
            visible: stage.step > 0
            text: qsTr("Back")
            onActivated: stage.go(stage.step - 1)
        },
        ActionButton {
            visible: stage.step === 0
            text: qsTr("Discard this draft")
            quiet: true
            request: stage.discardRequest
        },
        RealDiceButton {
            request: stage.rollRequest
        }
    ]

    next: NextStep {
        text: stage.rollRequest ? stage.rollText : (stage.last ? stage.finishText : qsTr("On to %1").arg(stage.outline[stage.step + 1]?.name ?? ""))
        request: stage.rollRequest ?? (stage.last ? stage.finishRequest : null)
        obstacle: stage.obstacle
        awaitsTyping: stage.last
        onTaken: stage.go(stage.step + 1)
    }
}
