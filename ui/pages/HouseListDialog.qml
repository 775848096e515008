pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// Edits one of the lists that a game leaves to the table.
Dialog {
    id: dialog

    required property string listId
    readonly property var list: Session.revision >= 0 ? findList() : null
    readonly property bool asForm: list.columns.filter(each => each.wide || each.choices.length > 0).length > 2

    function findList(): var {
        for (const chapter of Reports.rulebook(Session).chapters)
            for (const passage of chapter.passages)
                for (const each of passage.lists)
                    if (each.id === listId)
                        return each
        return null
    }

    title: qsTr("The table's %1").arg(list.name)
    hint: qsTr("A change holds from now on. It is logged, and can be undone.")
    closeText: qsTr("Done")
    wantedWidth: asForm ? 880 : 440 + 180 * list.columns.length
    onOpened: if (asForm) (form.itemAt(0) as HouseListForm).focusNames()

    buttons: ActionButton {
        visible: dialog.list.changed
        text: qsTr("Back to the standard list")
        request: ({ do: "reset-house-list", list: dialog.listId })
    }

    When {
        active: !dialog.asForm

        HouseListTable {
            list: dialog.list
        }
    }

    When {
        id: form

        active: dialog.asForm

        HouseListForm {
            list: dialog.list
        }
    }

    Field {
        visible: dialog.list.isOpen
        placeholder: qsTr("+ Add a row")
        draftKey: "new-row/" + dialog.listId
        request: name => ({ do: "set-house-row", list: dialog.listId, name })
        onAccepted: if (dialog.asForm && !text) (form.itemAt(0) as HouseListForm).showLast()
    }
}
