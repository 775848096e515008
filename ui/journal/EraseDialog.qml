import QtQuick
import Glovebox

// The one thing that can't be undone, and so the one thing that asks first.
Dialog {
    id: dialog

    required property var target

    title: qsTr("Erase for good?")
    hint: qsTr("This removes it from the campaign's file, its history and its search index, every earlier wording too, and can't be undone. Copies, backups and exports made before now still hold it.")
    buttons: Button {
        text: qsTr("Erase for good")
        primary: true
        onActivated: {
            Session.play(Object.assign({ do: "erase" }, dialog.target))
            dialog.close()
        }
    }
}
