import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: page

    readonly property bool logShown: Hub.logWanted ?? width >= Theme.px(1180)

    function writeNote(): void {
        if (!logShown)
            Hub.logWanted = true
        log.writeNote()
    }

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
        Button {
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height - height - Theme.px(20)
            name: qsTr("Write a note")
            tip: Words.dotted([name, "N"])
            iconName: "edit"
            compact: true
            horizontalPadding: Theme.gap
            onActivated: page.writeNote()
        }
    }
    Shortcut {
        sequence: "N"
        onActivated: page.writeNote()
    }
}
