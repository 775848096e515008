pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic as Basic
import QtQuick.Layouts
import Glovebox

// Covers the game. It plays no action, so nothing records who asked for it.
Basic.Popup {
    id: cover

    width: parent.width
    height: parent.height
    z: 20
    modal: true
    focus: true
    closePolicy: Basic.Popup.CloseOnEscape
    Component.onCompleted: open()
    onOpened: resume.forceActiveFocus()
    onClosed: {
        Hub.paused = false
        destroy()
    }
    background: Rectangle {
        color: Theme.background
    }

    Scroller {
        anchors.fill: parent
        inset: Math.max(Theme.margin, (width - Theme.px(640)) / 2)

        Filler {}
        Label {
            text: qsTr("Let's pause")
            size: Theme.px(48)
            strong: true
        }
        Paragraph {
            text: qsTr("Nobody has to say why. Change what needs changing, skip ahead, or take a break. The people here matter more than the game.")
            size: Theme.large
            muted: true
        }
        Repeater {
            model: [{ kind: "line", name: qsTr("Lines: never in our story") }, { kind: "veil", name: qsTr("Veils: only off screen") }]

            Card {
                id: group

                required property var modelData
                readonly property var names: Session.table.boundaries.filter(each => each.kind === modelData.kind).map(each => each.name)

                Caption {
                    text: group.modelData.name
                }
                Paragraph {
                    text: group.names.join("\n") || qsTr("None agreed yet.")
                    muted: group.names.length === 0
                }
            }
        }
        HStack {
            Layout.topMargin: Theme.space

            Button {
                text: qsTr("Change lines and veils")
                onActivated: {
                    cover.close()
                    Hub.show("players")
                }
            }
            Spacer {}
            Button {
                id: resume

                text: qsTr("Carry on")
                primary: true
                onActivated: cover.close()
            }
        }
        Filler {}
    }
}
