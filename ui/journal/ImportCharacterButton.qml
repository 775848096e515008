import QtQuick
import Glovebox

Button {
    function read(path: string): void {
        const request = Transfer.characterImport(Session, path)
        if (request.character)
            Hub.openJournal("ImportCharacterDialog", { request })
    }

    text: qsTr("From a file…")
    tip: qsTr("Bring in a character who was made at home")
    quiet: true
    compact: true
    onActivated: DesktopDialogs.chooseFile(qsTr("Bring in a character"), qsTr("Character files (*.json)"), read)
}
