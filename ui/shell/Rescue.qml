import QtQuick
import Glovebox

// Offers a backup for a file that can't be opened, and opens one that has been restored.
Item {
    Connections {
        target: Session

        function onUnusable(path: string, reason: string): void {
            if (BackupList.of(path).length > 0)
                Hub.openShared("BackupsDialog", { campaign: path, problem: reason })
            else
                Session.refused(reason, {})
        }
    }
    Connections {
        target: Transfer

        function onRestored(campaign: string, kept: string): void {
            if (Session.open(campaign))
                Hub.notified(kept ? qsTr("Restored. The file that it replaces is kept as %1").arg(kept) : qsTr("Restored as %1").arg(campaign))
        }
    }
}
