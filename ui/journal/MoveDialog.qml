import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    required property int note

    title: qsTr("Move the note to the end of…")

    ContentsList {
        Layout.preferredHeight: Theme.px(380)
        onPicked: (place, target) => {
            dialog.close()
            Session.play(Object.assign({ do: "move-note", note: dialog.note }, target))
        }
    }
}
