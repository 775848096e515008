pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic as Basic
import Glovebox

// A field for prose: `@` completes names or makes new ones, and pictures can be pasted or dropped.
Field {
    id: field

    // What has been typed since the last `@`, or null.
    readonly property var started: editor.activeFocus && editor.text.length >= 0 ? /(?:^|[^\w])@((?:[^\s@][^\n@]{0,40})?)$/.exec(editor.getText(Math.max(0, editor.cursorPosition - 50), editor.cursorPosition))?.[1] ?? null : null
    property bool takesPictures: true
    property bool dismissed: false
    readonly property var offers: started === null || dismissed ? [] : offersFor(started)
    property int chosen: -1

    signal pictureGiven(source: string)

    function offersFor(typed: string): var {
        const found = Journal.completions(typed)
        const name = typed.trim()
        const known = Array.from(found.members ?? []).map(member => ({ name: member.name, text: member.name, colour: member.colour }))
        if (found.complete || name === "" || name.split(" ").length > 3 || /[,;:!?]/.test(name))
            return known
        const kinds = [["person", qsTr("New person: %1")], ["place", qsTr("New place: %1")], ["thread", qsTr("New thread: %1")]]
        return known.concat(kinds.map(([kind, text]) => ({ name, kind, text: text.arg(name), colour: -1 })))
    }

    function choosePicture(): void {
        drop.choose()
    }

    function take(offer: var): void {
        const end = editor.cursorPosition
        const start = end - started.length
        if (offer.kind && !Session.play({ do: "add-cast", kind: offer.kind, name: offer.name }))
            return
        editor.remove(start, end)
        editor.insert(start, offer.name + " ")
    }

    function steer(event: var): bool {
        if (takesPictures && event.key === Qt.Key_V && event.modifiers === Qt.ControlModifier) {
            const picture = Journal.clipboardPicture()
            if (picture)
                pictureGiven(picture)
            return picture !== ""
        }
        if (offers.length === 0)
            return false
        if (event.key === Qt.Key_Down || event.key === Qt.Key_Up)
            chosen = (Math.max(chosen, event.key === Qt.Key_Up ? 0 : -1) + offers.length + (event.key === Qt.Key_Up ? -1 : 1)) % offers.length
        else if (event.key === Qt.Key_Escape)
            dismissed = true
        else if (event.key === Qt.Key_Tab || (chosen >= 0 && (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)))
            take(offers[Math.max(0, chosen)])
        else
            return false
        return true
    }

    keyHandler: steer
    commitsOnLeaving: false
    onStartedChanged: if (!started) dismissed = false
    // Several words may be the rest of the sentence, so Enter makes them a name only if that was picked.
    onOffersChanged: chosen = offers.length > 0 && (!offers[0].kind || !/[\s.]/.test(started)) ? 0 : -1

    PictureDrop {
        id: drop

        parent: field.frame
        enabled: field.takesPictures
        onGiven: source => field.pictureGiven(source)
    }
    Basic.Popup {
        readonly property point caret: field.editor.mapToItem(field.frame, 0, field.editor.cursorRectangle.y)

        parent: field.frame
        y: field.maximumLines > 0 ? -height - Theme.tight : caret.y + Theme.title
        width: Math.min(field.width, Theme.px(320))
        margins: Theme.gap
        padding: Theme.tight
        visible: field.offers.length > 0
        contentHeight: field.offers.length * Theme.px(34)
        closePolicy: Basic.Popup.NoAutoClose
        background: Rectangle {
            radius: Theme.radius
            color: Theme.card
            border.color: Theme.border
        }

        Column {
            width: parent.width

            Repeater {
                model: field.offers

                Pressable {
                    id: offer

                    required property var modelData
                    required property int index

                    width: parent?.width ?? 0
                    padding: Theme.px(7)
                    implicitHeight: Theme.px(34)
                    text: modelData.text
                    focusPolicy: Qt.NoFocus
                    keepsFocus: true
                    onActivated: field.take(modelData)
                    contentItem: Label {
                        text: offer.text
                        color: offer.modelData.kind ? Theme.muted : (offer.modelData.colour < 0 ? Theme.text : Theme.seat(offer.modelData.colour))
                    }
                    background: Rectangle {
                        radius: Theme.px(6)
                        color: offer.index === field.chosen || offer.hovered ? Theme.control : "transparent"
                        border.color: offer.index === field.chosen ? Theme.outline : "transparent"
                    }
                }
            }
        }
    }
}
