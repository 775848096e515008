pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    required property int racerId
    required property string attribute
    property int replaces: 0
    readonly property var racer: Session.view.racers.find(each => each.id === racerId)
    readonly property var column: racer.columns.find(each => each.id === attribute)
    readonly property bool full: column.skills.length >= column.skillLimit

    title: qsTr("%1 learns something").arg(racer.label)
    hint: qsTr("One narrow skill that makes sense in this scene. It can boost at once.")
    wantedWidth: 660
    onOpened: words.focusEditor()
    onAttributeChanged: replaces = 0
    buttons: ActionButton {
        id: confirm

        text: qsTr("Add the skill")
        primary: true
        request: ({ do: "add-skill", racer: dialog.racerId, attribute: dialog.attribute, text: words.text, replaces: dialog.replaces || null })
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: dialog.racer.columns
            }

            Chip {
                required property var item

                text: Words.fill(qsTr("%1 (%2 of %3)"), [item.name, item.skills.length, item.skillLimit])
                selected: item.id === dialog.attribute
                onActivated: dialog.attribute = item.id
            }
        }
    }
    Field {
        id: words

        label: qsTr("The skill")
        draftKey: "new-skill/" + dialog.racerId
        ideaTopic: dialog.attribute
        onAccepted: confirm.activated()
    }
    Paragraph {
        visible: dialog.full
        text: qsTr("This list is full. The new skill can take the place of:")
        muted: true
    }
    Flow {
        Layout.fillWidth: true
        visible: dialog.full
        spacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: dialog.column.skills
            }

            Chip {
                required property var item

                text: item.name
                selected: item.id === dialog.replaces
                onActivated: dialog.replaces = selected ? 0 : item.id
            }
        }
    }
    Connections {
        target: Session

        function onTold(): void {
            words.forget()
            dialog.close()
        }
    }
}
