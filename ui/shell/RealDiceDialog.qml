pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// Asks the rules which dice an action wants, again after each entry, since one roll can depend on another.
Dialog {
    id: dialog

    required property var request
    property var typed: []
    property var rolls: Session.check(request).rolls

    function take(index: int, text: string): void {
        const all = rolls.map((roll, at) => at === index ? text : typed[at] ?? "")
        typed = all
        const fitting = all.map((faces, at) => Reports.misfit(rolls[at], faces) ? "" : faces)
        const wanted = Session.check(Object.assign({}, request, { dice: fitting })).rolls
        if (wanted.length > 0)
            rolls = wanted
    }

    function play(): void {
        if (Session.play(Object.assign({}, request, { dice: typed.slice(0, rolls.length) })))
            close()
    }

    title: qsTr("Enter real dice")
    hint: rolls.every(roll => roll.count === 1) ? qsTr("Type what each die shows. Glovebox rolls any that you leave blank.") : qsTr("Type the faces in any order, like 11356 or 1 1 3 5 6. Glovebox rolls any that you leave blank.")
    onOpened: (fields.itemAt(0) as Field).focusEditor()
    buttons: Button {
        text: dialog.typed.some(text => text.trim()) ? qsTr("Use these dice") : qsTr("Roll for us")
        primary: true
        onActivated: dialog.play()
    }

    component RollEntry: Field {
        id: entry

        required property var item
        required property int index
        readonly property string misfit: text.trim() ? Reports.misfit(item, text) : ""

        label: Words.dotted([item.label, Words.fill(qsTr("%1d%2"), [item.count, item.sides]), item.kept ? qsTr("keeping %1").arg(item.kept) : ""])

        Paragraph {
            visible: entry.misfit !== ""
            text: entry.misfit
            color: Theme.warning
            size: Theme.small
        }
    }

    Repeater {
        id: fields

        model: KeyedModel {
            items: dialog.rolls
        }

        RollEntry {
            onTextChanged: dialog.take(index, text)
            onAccepted: {
                if (index + 1 === fields.count)
                    dialog.play()
                else if (!misfit)
                    (fields.itemAt(index + 1) as Field).focusEditor()
            }
        }
    }
}
