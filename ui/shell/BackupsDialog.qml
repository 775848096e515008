pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    readonly property var campaigns: BackupList.campaigns()
    property string campaign: campaigns.length > 0 ? campaigns[0].id : ""
    // Why the campaign's own file can't be opened.
    property string problem
    readonly property var backups: campaign ? BackupList.of(campaign) : []
    property int chosen: 0

    function restore(asCopy: bool): void {
        Transfer.restore(backups[chosen].id, backups[chosen].campaign, asCopy)
        close()
    }

    title: problem ? qsTr("This campaign can't be opened") : qsTr("Backups")
    hint: problem ? qsTr("%1 The file was left as it is. Restoring a backup keeps it too.").arg(problem)
                  : qsTr("Glovebox makes and checks a backup every ten minutes of play, and when a campaign closes. Restoring one keeps the file that it replaces.")
    closeText: qsTr("Close")
    wantedWidth: 680
    onCampaignChanged: chosen = 0
    buttons: [
        Button {
            visible: dialog.backups.length > 0
            text: qsTr("Open as a copy")
            tip: qsTr("Makes a second campaign, and leaves the first alone")
            onActivated: dialog.restore(true)
        },
        Button {
            visible: dialog.backups.length > 0
            text: qsTr("Restore")
            primary: true
            onActivated: dialog.restore(false)
        }
    ]

    Paragraph {
        visible: dialog.backups.length === 0
        text: qsTr("There are no backups yet.")
    }
    HStack {
        visible: dialog.campaign !== ""
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            text: dialog.campaign
            elide: Text.ElideLeft
            size: Theme.small
            muted: true
        }
        Dropdown {
            visible: !dialog.problem && dialog.campaigns.length > 1
            text: qsTr("Another campaign")
            options: dialog.campaigns
            onPicked: option => dialog.campaign = option.id
        }
        Button {
            text: qsTr("Show the folder")
            compact: true
            onActivated: Qt.openUrlExternally(BackupList.folder())
        }
    }
    Repeater {
        model: dialog.backups

        Choice {
            id: backup

            required property var modelData
            required property int index

            Layout.fillWidth: true
            name: modelData.when
            selected: dialog.chosen === index
            onActivated: dialog.chosen = index
            contentItem: VStack {
                spacing: 2

                Label {
                    Layout.fillWidth: true
                    text: Words.dotted([backup.modelData.when, qsTr("%n scene(s)", "", backup.modelData.scenes), backup.modelData.beforeUpdate ? qsTr("Before an update") : ""])
                    strong: true
                }
                Label {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: backup.modelData.latest
                    size: Theme.small
                    muted: true
                }
            }
        }
    }
}
