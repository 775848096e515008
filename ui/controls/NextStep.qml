import QtQuick
import QtQuick.Layouts
import Glovebox

// The one obvious next step, on Space. If the rules refuse it, the reason stands beside it.
HStack {
    id: step

    property alias text: button.name
    property alias request: button.request
    // A reason of the screen's own, for a step that plays no action.
    property string obstacle
    // For a step whose refusal the text being typed may answer.
    property bool awaitsTyping: false
    readonly property string reason: obstacle || (awaitsTyping && Hub.typingPending ? "" : button.verdict.reason)
    readonly property string spoken: !visible ? "" : (reason ? Words.dotted([text, reason]) : qsTr("%1 · Space").arg(text))

    // Only for a step that plays no action.
    signal taken

    spacing: Theme.space
    onSpokenChanged: if (spoken) Hub.stepOffered(spoken)

    Paragraph {
        text: step.reason
        muted: true
        size: Theme.px(15)
        horizontalAlignment: Text.AlignRight
        maximumLineCount: 3
        elide: Text.ElideRight
    }
    ActionButton {
        id: button

        objectName: "nextStep"
        Layout.maximumWidth: Theme.px(400)
        text: dimmed || !Hub.focusIsFree ? name : qsTr("%1 · Space").arg(name)
        primary: true
        dimmed: step.reason !== ""
        implicitHeight: Theme.px(46)
        horizontalPadding: Theme.margin
        font.pixelSize: Theme.px(18)
        onPlainPress: if (!step.obstacle) step.taken()
    }
    Shortcut {
        sequence: "Space"
        enabled: step.visible && Hub.focusIsFree
        autoRepeat: false
        onActivated: button.activated()
    }
}
