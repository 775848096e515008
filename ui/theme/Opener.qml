pragma Singleton

import QtQuick
import Glovebox

// The ways into a campaign, whichever page is showing.
QtObject {
    function accepts(source: string): bool {
        return /^file:.*\.(glovebox|json)$/i.test(source)
    }

    // Takes a path or a file: address. An export becomes a new campaign.
    function open(source: string): void {
        const path = source.startsWith("file:") ? Library.localPath(source) : source
        if (Hub.inDialog)
            Hub.notified(qsTr("Close this dialog first, then open the file again."))
        else if (path.toLowerCase().endsWith(".json"))
            Transfer.importCampaign(path)
        else if (path)
            Session.open(path)
    }

    function choose(): void {
        DesktopDialogs.chooseFile(qsTr("Open a campaign"), qsTr("Campaigns and their exports (*.glovebox *.json)"), open)
    }

    function startNew(): void {
        Hub.openDialog(Qt.resolvedUrl("../pages/NewCampaignDialog.qml"), {})
    }
}
