import QtQuick
import Glovebox

Field {
    required property var character
    required property string detail
    // What the game's actions call a character.
    property string subject: "character"

    stored: character.details[detail] ?? ""
    draftKey: "detail/" + character.id + "/" + detail
    commitsOnReturn: true
    request: text => ({ do: "describe", [subject]: character.id, details: { [detail]: text } })
    onAccepted: editor.nextItemInFocusChain().forceActiveFocus()
}
