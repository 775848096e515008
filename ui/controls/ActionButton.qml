import QtQuick
import Glovebox

// Plays an action. The rules' own check dims it, and pressing it then says why and offers to overrule.
Button {
    property var request: null
    readonly property var verdict: Hub.check(request)
    property string hint

    signal done
    // Pressed while it has no action.
    signal plainPress

    dimmed: verdict.reason !== ""
    tip: verdict.reason || hint
    onActivated: {
        if (!request)
            plainPress()
        else if (Hub.perform(request))
            done()
    }
}
