import QtQuick
import Glovebox

// A member's portrait or other picture, by file, paste or drop.
Pressable {
    id: likeness

    required property int member
    property string slot: "portrait"
    readonly property int picture: Session.revision >= 0 ? Journal.likenesses(member)[slot] ?? 0 : 0

    function set(source: var): void {
        Session.play(Object.assign({ do: "set-picture", member, slot }, source ? { picture: source } : {}))
    }

    function paste(): void {
        const source = Journal.clipboardPicture()
        if (source)
            set(source)
        else
            Hub.notified(qsTr("There is no picture on the clipboard."))
    }

    implicitWidth: Theme.px(100)
    implicitHeight: Theme.px(100)
    text: qsTr("Portrait")
    tip: qsTr("Choose, paste or drop a picture")
    onActivated: menu.popup(0, height)
    background: Rectangle {
        radius: Theme.radius
        color: likeness.hovered ? Theme.control : Theme.background
        border.color: Theme.divider

        Column {
            anchors.centerIn: parent
            spacing: Theme.tight

            Icon {
                anchors.horizontalCenter: parent.horizontalCenter
                name: "picture"
                tint: Theme.muted
                size: Theme.px(24)
            }
            Label {
                text: likeness.text
                muted: true
                size: Theme.px(13)
            }
        }
        StoredPicture {
            anchors.fill: parent
            visible: likeness.picture !== 0
            session: Session
            picture: likeness.picture
            detail: 3 * likeness.implicitWidth
        }
    }

    PictureDrop {
        id: drop

        onGiven: source => likeness.set(source)
    }
    Menu {
        id: menu

        MenuItem {
            text: qsTr("Choose a picture…")
            onTriggered: drop.choose()
        }
        MenuItem {
            text: qsTr("Paste")
            onTriggered: likeness.paste()
        }
        MenuItem {
            text: qsTr("Remove")
            offered: likeness.picture !== 0
            onTriggered: likeness.set(null)
        }
        MenuItem {
            text: qsTr("Erase for good…")
            offered: likeness.picture !== 0
            onTriggered: Hub.openJournal("EraseDialog", { target: { pictureId: likeness.picture } })
        }
    }
}
