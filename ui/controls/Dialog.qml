import QtQuick
import QtQuick.Controls.Basic as Basic
import QtQuick.Layouts
import QtQuick.Templates as Templates
import Glovebox

// Opened with Hub.openDialog, and gone once closed.
Basic.Dialog {
    id: dialog

    default property alias content: scroller.content
    property alias buttons: buttonRow.data
    property string hint
    property string closeText: qsTr("Cancel")
    property int wantedWidth: 560

    anchors.centerIn: parent
    width: Math.min(Theme.px(wantedWidth), parent.width - 2 * Theme.padding)
    height: Math.min(implicitHeight, parent.height - 2 * Theme.padding)
    contentHeight: scroller.implicitHeight
    padding: 0
    modal: true
    focus: true
    closePolicy: Basic.Popup.CloseOnEscape
    Component.onCompleted: open()
    onAboutToShow: ++Hub.openDialogs
    onClosed: {
        if (--Hub.openDialogs === 0)
            Hub.releaseFocus()
        destroy()
    }

    Templates.Overlay.modal: Rectangle {
        color: Theme.shade
    }
    background: Rectangle {
        radius: Theme.padding
        color: Theme.panel
        border.color: Theme.border
    }
    header: VStack {
        spacing: 0

        Label {
            Layout.fillWidth: true
            Layout.margins: Theme.margin
            Layout.bottomMargin: Theme.gap
            text: dialog.title
            size: Theme.px(22)
            strong: true
        }
        Paragraph {
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            Layout.bottomMargin: Theme.space
            visible: dialog.hint !== ""
            text: dialog.hint
            muted: true
        }
    }
    footer: HStack {
        spacing: 0

        Button {
            Layout.margins: Theme.margin
            Layout.topMargin: Theme.padding
            text: dialog.closeText
            onActivated: dialog.close()
        }
        Spacer {}
        HStack {
            id: buttonRow

            Layout.fillWidth: false
            Layout.margins: Theme.margin
            Layout.leftMargin: 0
            Layout.topMargin: Theme.padding
            spacing: Theme.gap
        }
    }

    Scroller {
        id: scroller

        anchors.fill: parent

        // The first Tab goes to what the dialog asks, not to Cancel.
        Shortcut {
            sequence: "Tab"
            enabled: dialog.activeFocus && Hub.focusIsFree
            onActivated: scroller.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        }
    }
}
