pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Choice {
    id: campaign

    required property var item

    function rename(): void {
        const path = item.id
        Hub.openShared("PromptDialog", { title: qsTr("Rename the campaign"), confirmText: qsTr("Rename"), stored: item.title, commit: title => Library.rename(path, title) })
    }

    function discard(): void {
        const notice = qsTr("“%1” is in the trash, from where you can restore it.").arg(item.title)
        if (Library.moveToTrash(item.id))
            Hub.notified(notice)
    }

    Layout.fillWidth: true
    name: item.title
    tip: item.id
    Accessible.role: Accessible.Button

    contentItem: HStack {
        VStack {
            spacing: 2

            Label {
                Layout.fillWidth: true
                text: campaign.item.title
                size: Theme.large
                strong: true
            }
            Label {
                Layout.fillWidth: true
                text: campaign.item.problem || Words.dotted([campaign.item.game, qsTr("%n scene(s)", "", campaign.item.scenes), campaign.item.ended ? qsTr("Finished") : "", campaign.item.when])
                color: campaign.item.problem ? Theme.warning : Theme.muted
                size: Theme.px(15)
            }
            HStack {
                spacing: Theme.space

                Repeater {
                    model: campaign.item.players

                    Label {
                        required property var modelData

                        Layout.fillWidth: true
                        Layout.maximumWidth: Math.ceil(implicitWidth)
                        text: modelData.name
                        color: Theme.seat(modelData.colour)
                        size: Theme.px(15)
                    }
                }
                Spacer {}
            }
        }
        MenuButton {
            name: qsTr("More for %1").arg(campaign.item.title)
            quiet: true
            menu: Menu {
                MenuItem {
                    text: qsTr("Rename…")
                    onTriggered: campaign.rename()
                }
                MenuItem {
                    text: qsTr("Duplicate")
                    onTriggered: Library.duplicate(campaign.item.id)
                }
                MenuItem {
                    text: qsTr("Backups…")
                    onTriggered: Hub.openShared("BackupsDialog", { campaign: campaign.item.id })
                }
                MenuItem {
                    text: qsTr("Move to the trash")
                    onTriggered: Hub.later(campaign.discard)
                }
            }
        }
    }
}
