pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Item {
    id: page

    readonly property var recent: Library.recent
    readonly property var games: Array.from(Library.games).map(game => ({ id: game.id, name: game.title }))

    function open(path: string): void {
        Hub.later(() => Opener.open(path))
    }

    HStack {
        anchors.centerIn: parent
        width: Math.min(parent.width - 2 * Theme.margin, Theme.px(1140))
        height: Math.min(parent.height - 2 * Theme.margin, Theme.px(560))
        spacing: Theme.px(48)

        VStack {
            Layout.preferredWidth: 5
            spacing: Theme.padding

            Dice {
                faces: [5, 5, 5, 2, 2, 4]
                tint: Theme.accent
                size: Theme.px(48)
                Accessible.ignored: true
            }
            Label {
                text: qsTr("Glovebox")
                size: Theme.px(60)
                font.weight: Font.ExtraBold
                font.letterSpacing: -1.5
            }
            Paragraph {
                text: qsTr("One laptop on the table. It keeps the sheets, rolls the dice, knows the odds and remembers the story.")
                size: Theme.large
                muted: true
            }
            Button {
                Layout.topMargin: Theme.padding
                Layout.preferredWidth: Theme.px(310)
                text: qsTr("New campaign")
                key: "Ctrl+N"
                primary: true
                implicitHeight: Theme.px(50)
                font.pixelSize: Theme.px(18)
                onActivated: Opener.startNew()
            }
            HStack {
                Layout.maximumWidth: Theme.px(310)
                spacing: Theme.gap

                Dropdown {
                    Layout.fillWidth: true
                    options: page.games
                    compact: false
                    iconName: ""
                    text: qsTr("See a sample")
                    tip: qsTr("A campaign under way, to look through and play on")
                    onPicked: game => page.open(Library.createSample(game.id))
                }
                Button {
                    Layout.fillWidth: true
                    text: qsTr("Open a file…")
                    key: "Ctrl+O"
                    onActivated: Opener.choose()
                }
            }
            Dropdown {
                Layout.topMargin: -Theme.gap
                Layout.preferredWidth: Theme.px(310)
                options: page.games
                compact: false
                iconName: ""
                text: qsTr("Make a character")
                tip: qsTr("At home, with no campaign, to bring to the table as a file")
                onPicked: game => page.open(Library.workshop(game.id, false))
            }
            Flow {
                Layout.fillWidth: true
                Layout.leftMargin: -Theme.px(10)

                Button {
                    text: qsTr("Display and dice…")
                    quiet: true
                    onActivated: Hub.openShared("SettingsDialog", {})
                }
                Button {
                    text: qsTr("Backups…")
                    quiet: true
                    onActivated: Hub.openShared("BackupsDialog", {})
                }
                Button {
                    text: qsTr("About")
                    quiet: true
                    onActivated: Hub.openShared("AboutDialog", {})
                }
            }
        }
        Rectangle {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 6
            radius: Theme.padding
            color: Theme.panel
            border.color: Theme.divider

            Caption {
                id: heading

                x: Theme.margin
                y: Theme.px(20)
                text: qsTr("Your campaigns")
            }
            VStack {
                anchors.centerIn: parent
                width: parent.width * 0.7
                visible: page.recent.length === 0
                spacing: Theme.margin

                Image {
                    Layout.alignment: Qt.AlignHCenter
                    source: Theme.picture("car", Theme.accent)
                    sourceSize.width: Theme.px(300)
                    sourceSize.height: Theme.px(100)
                }
                Paragraph {
                    text: qsTr("Nothing in the glovebox yet. Start a new campaign with your players, or see a sample first.")
                    muted: true
                    horizontalAlignment: Text.AlignHCenter
                }
            }
            Scroller {
                anchors.fill: parent
                anchors.topMargin: heading.y + heading.height + Theme.gap
                anchors.bottomMargin: Theme.padding
                inset: Theme.padding
                spacing: Theme.gap

                Repeater {
                    model: KeyedModel {
                        items: page.recent
                    }

                    RecentCampaign {
                        onActivated: page.open(item.id)
                    }
                }
                Filler {}
            }
        }
    }
    Shortcut {
        sequence: "Space"
        enabled: Hub.focusIsFree
        onActivated: page.recent.length > 0 ? page.open(page.recent[0].id) : Opener.startNew()
    }
}
