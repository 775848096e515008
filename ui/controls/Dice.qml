import QtQuick
import QtQuick.Layouts
import Glovebox

// A row of dice. It shows `faces` at rest, and plays any throw that the campaign makes under its `tag`.
Item {
    id: dice

    property string tag
    property var faces: []
    // Blank dice that stand in until there are faces.
    property int waiting: 0
    property bool blankLit: false
    property color tint: Theme.neutral
    property int size: Theme.px(36)
    property alias sides: canvas.sides
    property alias target: canvas.target
    property var inTheAir: null

    Layout.fillWidth: true
    implicitHeight: size
    Accessible.role: Accessible.StaticText
    Accessible.name: inTheAir ? qsTr("Dice are rolling") : (faces.length > 0 ? qsTr("Dice: %1").arg(faces.join(" ")) : qsTr("Dice to roll: %1").arg(waiting))

    DiceCanvas {
        id: canvas

        anchors.fill: parent
        anchors.margins: -padding
        padding: Math.round(dice.size * 0.55)
        dieSize: dice.size
        faces: dice.inTheAir ?? (dice.faces.length > 0 ? dice.faces : new Array(dice.waiting).fill(0))
        litBody: dice.tint
        litPips: Theme.ink
        plainBody: dice.blankLit && !dice.inTheAir ? dice.tint : Theme.plainDie
        plainPips: Theme.neutral

        NumberAnimation on progress {
            id: throwing

            running: false
            from: 0
            to: 1
            duration: Session.throwDuration
        }
    }

    Connections {
        target: Session
        enabled: dice.tag !== ""

        function onThrown(tag: string, faces: var, kept: var): void {
            if (tag !== dice.tag || !Session.rolling)
                return
            canvas.kept = kept.length
            dice.inTheAir = Array.from(kept).concat(Array.from(faces))
            throwing.restart()
        }

        function onRollingChanged(): void {
            if (Session.rolling)
                return
            throwing.complete()
            canvas.kept = 0
            dice.inTheAir = null
        }
    }
}
