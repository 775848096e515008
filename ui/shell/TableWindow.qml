import QtQuick
import QtQuick.Layouts
import Glovebox

// For a TV or second monitor: the scene, the dice and the standings, and nothing to press.
Window {
    id: window

    readonly property var secondScreen: Array.from(Application.screens).find(each => each.name !== Hub.stage.Screen.name)

    objectName: "tableView"
    width: 1280
    height: 720
    transientParent: null
    title: qsTr("Table view – Glovebox")
    color: Theme.background
    onClosing: Hub.tableViewOpen = false
    Component.onCompleted: {
        if (!secondScreen) {
            show()
            return
        }
        screen = secondScreen
        x = secondScreen.virtualX
        y = secondScreen.virtualY
        showFullScreen()
    }

    // Laid out at one size and scaled, so that it fills any screen.
    Item {
        width: window.width / scale
        height: window.height / scale
        scale: Math.min(window.width / Theme.px(1280), window.height / Theme.px(720))
        transformOrigin: Item.TopLeft

        HStack {
            anchors.fill: parent
            anchors.margins: Theme.margin
            visible: !Hub.paused
            spacing: Theme.margin

            VStack {
                Layout.preferredWidth: 1
                spacing: Theme.gap

                Caption {
                    Layout.fillWidth: true
                    text: Words.dotted([Session.table.title, Session.table.scene ? qsTr("Scene %1").arg(Session.table.scene.number) : ""])
                }
                Label {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: Session.table.scene ? Words.setting(Session.table.scene) : ""
                    size: Theme.px(36)
                    strong: true
                }
                Loader {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    source: Hub.gameScreen("SpectatorScreen")
                }
                Paragraph {
                    id: latest

                    size: Theme.large
                    muted: true
                    maximumLineCount: 2
                    elide: Text.ElideRight
                }
            }
            StandingsTable {
                Layout.fillWidth: false
                Layout.preferredWidth: Theme.px(330)
                Layout.alignment: Qt.AlignTop
                brief: true
            }
        }
        Label {
            anchors.centerIn: parent
            visible: Hub.paused
            text: qsTr("Let's pause")
            size: Theme.px(64)
            strong: true
        }
    }
    Connections {
        target: Session

        function onTold(text: string): void {
            latest.text = text
        }
    }
    Shortcut {
        sequence: "F11"
        onActivated: window.visibility = window.visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen
    }
}
