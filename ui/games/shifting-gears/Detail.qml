import QtQuick
import Glovebox

Field {
    required property var racer
    required property string detail

    stored: racer.details[detail] ?? ""
    draftKey: "detail/" + racer.id + "/" + detail
    request: text => ({ do: "describe", racer: racer.id, details: { [detail]: text } })
    onAccepted: editor.nextItemInFocusChain().forceActiveFocus()
}
