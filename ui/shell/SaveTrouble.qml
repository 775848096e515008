import QtQuick
import QtQuick.Layouts
import Glovebox

// Stays for as long as the campaign can't be saved where it is.
Rectangle {
    id: banner

    implicitHeight: row.implicitHeight + 2 * Theme.space
    color: Qt.tint(Theme.panel, Qt.alpha(Theme.accent, 0.14))
    Accessible.role: Accessible.AlertMessage
    Accessible.name: Session.trouble

    Rectangle {
        width: Theme.tight
        height: parent.height
        color: Theme.accent
    }
    HStack {
        id: row

        x: Theme.margin
        y: Theme.space
        width: parent.width - Theme.margin - Theme.space
        spacing: Theme.padding

        VStack {
            spacing: 2

            Paragraph {
                text: Session.trouble
                strong: true
            }
            Paragraph {
                text: qsTr("Glovebox still has all that you played and typed. Save the campaign elsewhere, and play on.")
                size: Theme.small
            }
        }
        Button {
            Layout.alignment: Qt.AlignVCenter
            text: qsTr("Save elsewhere…")
            key: "Ctrl+Shift+S"
            primary: true
            onActivated: DesktopDialogs.chooseNewFile(qsTr("Save the campaign"), qsTr("%1 (rescued)").arg(Session.table.title), "glovebox", Session.saveElsewhere)
        }
    }
}
