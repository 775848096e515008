import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: page

    readonly property bool logShown: Hub.logWanted ?? width >= Theme.px(1180)

    spacing: 0

    Loader {
        Layout.fillWidth: true
        Layout.fillHeight: true
        source: Hub.gameScreen("TableScreen")
    }
    SceneLog {
        id: log

        visible: page.logShown
        implicitWidth: Math.max(Theme.px(250), Math.min(page.width * 0.22, Theme.px(420)))
        onFolded: Hub.logWanted = false
    }
    Sidebar {
        visible: !page.logShown
        implicitWidth: Theme.px(44)

        Button {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.px(10)
            name: qsTr("Show the log")
            key: "L"
            iconName: "log"
            quiet: true
            compact: true
            onActivated: Hub.logWanted = true
        }
    }
    Shortcut {
        sequence: "N"
        onActivated: {
            if (!page.logShown)
                Hub.logWanted = true
            log.writeNote()
        }
    }
}
