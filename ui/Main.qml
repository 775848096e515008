import QtQuick
import QtQuick.Controls.Basic as Basic
import QtQuick.Templates as Templates
import Glovebox

Basic.ApplicationWindow {
    id: window

    required property string firstCampaign
    property int visibilityBeforeFullScreen: Window.Windowed

    function toggleFullScreen(): void {
        if (visibility !== Window.FullScreen)
            visibilityBeforeFullScreen = visibility
        visibility = visibility === Window.FullScreen ? visibilityBeforeFullScreen : Window.FullScreen
    }

    minimumWidth: 900
    minimumHeight: 600
    title: Session.isOpen ? qsTr("%1 – Glovebox").arg(Session.table.title) : qsTr("Glovebox")
    color: Theme.background
    onClosing: Qt.quit()
    Component.onCompleted: {
        WindowMemory.show(window)
        Hub.stage = stage
        Journal.session = Session
        InputGuard.watch(window, Session)
        Opener.open(firstCampaign)
        content.active = true
    }

    Binding {
        target: Theme
        property: "roomToZoom"
        value: Math.min(window.width / window.minimumWidth, window.height / 500)
    }
    Binding {
        target: Hub
        property: "focusIsFree"
        value: !(window.activeFocusItem?.activeFocusOnTab && window.activeFocusItem.visible)
    }
    Binding {
        target: Session
        property: "throwDuration"
        value: Preferences.reducedMotion ? 0 : 1300
    }
    Connections {
        target: Session

        function onOpenChanged(): void {
            Hub.startOver()
            if (Session.isOpen && Session.table.afterABreak && Session.table.bookkeeping.lastScene > 0 && !Session.table.ended)
                Hub.openJournal("RecapDialog", {})
        }

        function onPathChanged(): void {
            if (Session.isOpen)
                Library.remember(Session.path)
        }
    }

    Item {
        id: stage

        anchors.fill: parent
        focus: true
        Keys.onEscapePressed: Hub.releaseFocus()

        // A click on nothing leaves any text field.
        MouseArea {
            anchors.fill: parent
            onPressed: Hub.releaseFocus()
        }
        Loader {
            id: content

            anchors.fill: parent
            active: false
            source: !Session.isOpen ? "pages/StartPage.qml" : (Library.isWorkshop(Session.path) ? "shell/WorkshopView.qml" : "shell/CampaignView.qml")
        }
    }

    CampaignDrop {}
    Rescue {}
    TransferBar {
        parent: Templates.Overlay.overlay
    }
    Toast {
        parent: Templates.Overlay.overlay
    }

    FileRequests {
        onRequested: path => Opener.open(path)
    }
    WindowKeys {
        onCloseWanted: window.close()
    }
    Connections {
        target: Hub

        function onFullScreenToggled(): void {
            window.toggleFullScreen()
        }
    }
}
