import QtQuick
import QtQuick.Layouts
import Glovebox

// Says why something was refused, with the offer to overrule, and what an undo took back.
Rectangle {
    id: toast

    property bool refusal: false
    property var overruled: null

    function say(text: string, isRefusal: bool, request: var): void {
        words.text = text
        refusal = isRefusal
        overruled = request
        visible = true
        fade.restart()
        voice.say(request ? text + "\n" + overrule.text : text)
    }

    objectName: "toast"
    x: Math.round((parent.width - width) / 2)
    y: parent.height - height - Theme.px(78)
    z: 10
    width: Math.min(row.implicitWidth + Theme.margin, Theme.px(720), parent.width - 2 * Theme.margin)
    height: row.implicitHeight + Theme.padding
    visible: false
    radius: Theme.cardRadius
    color: Theme.control
    border.color: refusal ? Theme.accent : Theme.border
    Accessible.role: Accessible.AlertMessage
    Accessible.name: words.text

    // Nothing under the message takes its clicks.
    MouseArea {
        id: pointer

        anchors.fill: parent
        hoverEnabled: true
    }
    HStack {
        id: row

        x: Theme.padding
        width: parent.width - Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.space

        Label {
            id: words

            Layout.fillWidth: true
            wrapMode: Text.Wrap
        }
        Button {
            id: overrule

            visible: toast.overruled !== null
            name: qsTr("Overrule")
            text: Words.dotted([name, Hub.focusIsFree && !Hub.inDialog ? key : "F9"])
            tip: qsTr("Do it anyway. The log will say so.")
            key: "O"
            primary: true
            compact: true
            onActivated: {
                toast.visible = false
                Hub.perform(toast.overruled)
            }
        }
        Button {
            name: qsTr("Dismiss the message")
            iconName: "close"
            quiet: true
            compact: true
            onActivated: toast.visible = false
        }
    }
    Voice {
        id: voice

        parent: toast.parent
    }
    // A letter reaches the button neither from a text field nor from a dialog.
    Shortcut {
        sequence: "F9"
        context: Qt.ApplicationShortcut
        enabled: overrule.visible
        autoRepeat: false
        onActivated: overrule.activated()
    }
    Timer {
        id: fade

        interval: toast.refusal ? 9000 : 3500
        onTriggered: pointer.containsMouse ? restart() : toast.visible = false
    }
    Connections {
        target: Session

        function onRefused(reason: string, overruled: var): void {
            toast.say(reason, true, overruled.overrule ? overruled : null)
        }

        function onTold(text: string, action: string): void {
            if (action === "undo" || action === "redo" || action === "erase") {
                toast.say(text, false, null)
            } else {
                toast.visible = false
                voice.say(text)
            }
        }

        function onOpenChanged(): void {
            toast.visible = false
        }
    }
    Connections {
        target: Library

        function onRefused(reason: string): void {
            toast.say(reason, true, null)
        }
    }
    Connections {
        target: Transfer

        function onRefused(reason: string): void {
            toast.say(reason, true, null)
        }

        function onExported(path: string): void {
            toast.say(qsTr("Saved as %1").arg(path), false, null)
        }

        function onPrinted(): void {
            toast.say(qsTr("Sent to the printer."), false, null)
        }

        function onImported(campaign: string): void {
            Session.open(campaign)
        }
    }
    Connections {
        target: Hub

        function onNotified(text: string): void {
            toast.say(text, false, null)
        }
    }
}
