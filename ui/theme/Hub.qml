pragma Singleton

import QtQuick
import Glovebox.Backend

// What any screen may ask of the window around it.
QtObject {
    property string page: "table"
    property int character: 0
    property string journalPart: "story"
    property int member: 0
    // The place in the story to read from; below 0 is the latest evening.
    property real storyFrom: -1
    property real storyFound: -1
    // At most one {name, tag} for each way of narrowing the story.
    property var storyFilter: ({})
    readonly property var storyTags: Object.values(storyFilter).filter(choice => choice).map(choice => choice.tag)
    property Item stage
    // False while a text field or another control has the keyboard.
    property bool focusIsFree: true
    // Whether the field with the keyboard holds text that leaving it would commit.
    property bool typingPending: false
    property int openDialogs: 0
    readonly property bool inDialog: openDialogs > 0
    property bool paused: false
    property bool tableViewOpen: false
    // Null leaves it to the window's width.
    property var logWanted: null

    signal notified(text: string)
    signal stepOffered(text: string)
    signal fullScreenToggled
    signal dialogButtonPressed

    function releaseFocus(): void {
        stage.forceActiveFocus()
    }

    function show(name: string): void {
        releaseFocus()
        page = name
    }

    function showCharacter(id: int): void {
        releaseFocus()
        character = id
        page = "characters"
    }

    function beginCharacter(player: int): bool {
        if (!Session.play({ do: "new-character", player }))
            return false
        showCharacter(Session.view.characters[Session.view.characters.length - 1].id)
        return true
    }

    function showMember(id: int): void {
        member = id
        journalPart = "cast"
        show("journal")
    }

    function readFrom(place: real): void {
        storyFrom = place
        storyFound = -1
        journalPart = "story"
        page = "journal"
    }

    function startOver(): void {
        show(Session.isOpen && Session.table.ended ? "journal" : "table")
        character = 0
        member = 0
        journalPart = "story"
        storyFrom = -1
        storyFilter = {}
    }

    // Scrolls a control that has just been given the keyboard into view.
    function reveal(control: Item): void {
        const margin = 8
        for (let item = control.parent; item; item = item.parent) {
            const view = item as Flickable
            if (!view || !view.interactive)
                continue
            const top = control.mapToItem(view.contentItem, 0, 0).y - margin
            const lowest = top + control.height + 2 * margin - view.height
            view.contentY = Math.min(top, Math.max(view.contentY, lowest))
            view.returnToBounds()
        }
    }

    function openDialog(file: url, properties: var): void {
        const component = Qt.createComponent(file)
        if (component.status === Component.Ready)
            component.createObject(stage, properties)
        else
            console.warn(component.errorString())
    }

    // For work that destroys the control which asks for it.
    function later(work: var): void {
        Qt.callLater(work) // qmllint disable type
    }

    // Made here, since the dialog that asks for it is gone by the time that a file is chosen.
    function exporter(choices: var): var {
        return path => Transfer.exportTo(Session.path, path, choices)
    }

    function pause(): void {
        if (paused)
            return
        paused = true
        openShared("PauseCover", {})
    }

    function openShared(name: string, properties: var): void {
        openDialog(Qt.resolvedUrl("../shell/" + name + ".qml"), properties)
    }

    function openJournal(name: string, properties: var): void {
        openDialog(Qt.resolvedUrl("../journal/" + name + ".qml"), properties)
    }

    // Asks for the faces first if the action rolls and the table uses real dice.
    function perform(request: var): bool {
        if (!Preferences.realDice || Session.check(request).rolls.length === 0)
            return Session.play(request)
        openShared("RealDiceDialog", { request })
        return false
    }

    // These read the revision, so that a binding which calls them follows the campaign.
    function check(request: var): var {
        return Session.revision >= 0 && request ? Session.check(request) : { reason: "", canOverrule: false, rolls: [] }
    }

    function ask(question: string, fields: var): var {
        return Session.revision >= 0 ? Session.ask(question, fields) : null
    }

    function odds(question: string, fields: var): var {
        return Preferences.showOdds ? ask(question, fields) : null
    }

    function seat(id: int): var {
        return Session.table.seats.find(each => each.id === id) ?? { id: 0, name: qsTr("The table"), colour: -1 }
    }

    function gameScreen(name: string): url {
        return Qt.resolvedUrl("../games/" + Session.table.game + "/" + name + ".qml")
    }
}
