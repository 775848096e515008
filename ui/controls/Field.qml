import QtQuick
import QtQuick.Controls.Basic as Basic
import QtQuick.Layouts
import Glovebox

// A text box whose text is never lost: with a `draftKey`, what is typed is saved until it is committed.
VStack {
    id: field

    property string label
    property string name: label || placeholder
    property string placeholder
    property alias text: area.text
    property alias editor: area
    property alias frame: frame
    // What the campaign holds for this field now.
    property string stored
    property string draftKey
    // Makes the action that commits a text.
    property var request: null
    property bool commitsOnLeaving: true
    // Commits what a quit or a crash cut short, so that the field never shows more than the campaign holds.
    property bool commitsOnReturn: commitsOnLeaving && stored !== ""
    // Offers a button that draws from this list of ideas.
    property string ideaTopic
    property int ideaCharacter: 0
    property int minimumLines: 1
    // 0 keeps the field at its minimum, however long the text.
    property int maximumLines: 6
    property bool enterAccepts: true
    // Sees a key first, and says whether it took it.
    property var keyHandler: null
    property bool loading: false
    // Why the rules refuse what the field shows.
    property string complaint
    property string lastIdea
    readonly property bool pending: area.activeFocus && commitsOnLeaving && request !== null && text.trim() !== stored

    signal accepted
    // Comes before `accepted`, if there was nothing in the field.
    signal acceptedEmpty

    function load(): void {
        const draft = draftKey ? Session.draft(draftKey) : ""
        // A draft starts with a mark, which tells an emptied field from no draft.
        const wanted = draft ? draft.slice(1) : stored
        if (text === wanted)
            return
        loading = true
        text = wanted
        loading = false
    }

    function forget(): void {
        if (draftKey)
            Session.setDraft(draftKey, "")
        load()
    }

    function commit(): void {
        if (!request || text.trim() === stored)
            return
        if (Session.play(request.call(null, text)))
            forget()
        else
            complain()
    }

    function complain(): void {
        complaint = Session.check(request.call(null, text)).reason
    }

    function commitLeftover(): void {
        complain()
        if (!complaint)
            commit()
    }

    function focusEditor(): void {
        area.forceActiveFocus()
        area.cursorPosition = area.length
    }

    // An idea follows the player's own prose. In a short field it replaces the text, which Ctrl+Z brings back.
    function suggest(): void {
        focusEditor()
        const own = minimumLines > 1 ? text.slice(0, text.length - (text.endsWith(lastIdea) ? lastIdea.length : 0)) : ""
        lastIdea = (own ? " " : "") + Session.idea(ideaTopic, ideaCharacter)
        area.remove(own.length, area.length)
        area.insert(own.length, lastIdea)
        area.cursorPosition = area.length
    }

    function handleKey(event: var): void {
        if (area.inputMethodComposing)
            return
        const enter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter
        event.accepted = true
        if (keyHandler && keyHandler(event)) {
            return
        } else if (enter && (enterAccepts ? !(event.modifiers & Qt.ShiftModifier) : event.modifiers & Qt.ControlModifier)) {
            if (!text.trim())
                acceptedEmpty()
            commit()
            accepted()
        } else if (event.key === Qt.Key_G && event.modifiers === Qt.ControlModifier && ideaTopic) {
            suggest()
        } else if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab) {
            const forward = event.key === Qt.Key_Tab
            area.nextItemInFocusChain(forward).forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason)
        } else {
            event.accepted = false
        }
    }

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    Layout.alignment: Qt.AlignTop
    spacing: Theme.tight
    onStoredChanged: load()
    onDraftKeyChanged: load()
    onTextChanged: complaint = ""
    onPendingChanged: Hub.typingPending = pending
    Component.onDestruction: if (pending) Hub.typingPending = false
    Component.onCompleted: {
        load()
        if (request && commitsOnReturn && text !== stored)
            Hub.later(commitLeftover)
    }

    Connections {
        target: field.pending ? Hub : null

        function onDialogButtonPressed(): void {
            field.commit()
        }
    }

    Label {
        Layout.fillWidth: true
        visible: field.label !== ""
        text: Words.dotted([field.label, field.complaint])
        color: field.complaint ? Theme.warning : Theme.muted
        size: Theme.small
    }
    Rectangle {
        id: frame

        readonly property int line: Theme.px(20)

        Layout.fillWidth: true
        implicitHeight: Math.max(field.minimumLines * line, Math.min(area.contentHeight, field.maximumLines * line)) + 2 * area.topPadding
        radius: Theme.radius
        color: Theme.background
        border.color: field.complaint ? Theme.warning : (area.activeFocus ? Theme.text : Theme.outline)
        border.width: area.activeFocus || field.complaint ? 2 : 1

        Flickable {
            anchors.fill: parent
            anchors.rightMargin: idea.visible ? idea.width : 0
            interactive: contentHeight > height + 1
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            Basic.ScrollBar.vertical: ScrollBar {
                focusPolicy: Qt.NoFocus
            }
            Basic.TextArea.flickable: Basic.TextArea {
                id: area

                textFormat: TextEdit.PlainText
                wrapMode: TextEdit.Wrap
                selectByMouse: true
                persistentSelection: false
                placeholderText: field.placeholder
                color: Theme.text
                placeholderTextColor: Theme.muted
                selectionColor: Theme.accent
                selectedTextColor: Theme.ink
                font.pixelSize: Theme.body
                padding: Theme.px(10)
                leftPadding: Theme.space
                Accessible.name: field.name
                Accessible.description: field.complaint
                Keys.onPressed: event => field.handleKey(event)
                onTextChanged: if (field.draftKey && !field.loading && (activeFocus || text)) Session.setDraft(field.draftKey, text === field.stored ? "" : "=" + text)
                onActiveFocusChanged: {
                    if (activeFocus)
                        Hub.reveal(field)
                    else if (field.commitsOnLeaving && Window.active && field.visible)
                        field.commit()
                }
            }
        }
        Button {
            id: idea

            anchors.right: parent.right
            anchors.top: parent.top
            anchors.margins: Theme.tight
            visible: field.ideaTopic !== ""
            name: qsTr("An idea for: %1").arg(field.name)
            tip: qsTr("Give me an idea · Ctrl+G")
            iconName: "idea"
            quiet: true
            compact: true
            repeatable: true
            // Leaving the field for this button would commit the idea that it is about to replace.
            focusPolicy: Qt.NoFocus
            keepsFocus: true
            onActivated: field.suggest()
        }
    }
}
