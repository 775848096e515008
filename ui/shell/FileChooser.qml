import QtQuick
import QtQuick.Dialogs as Dialogs
import Glovebox

Dialogs.FileDialog {
    required property var chosen
    property bool saving: false

    currentFolder: Library.folder
    fileMode: saving ? Dialogs.FileDialog.SaveFile : Dialogs.FileDialog.OpenFile
    Component.onCompleted: open()
    onRejected: destroy()
    onAccepted: {
        chosen.call(null, Library.localPath(selectedFile))
        destroy()
    }
}
