import QtQuick
import Glovebox

Dialog {
    id: dialog

    required property int heroId
    readonly property var hero: Session.view.characters.find(each => each.id === heroId)

    title: qsTr("%1 spends a Push").arg(hero.label)
    hint: qsTr("A Push buys an advantage from an Investigative ability. Information is always free.")
    onOpened: benefit.focusEditor()

    buttons: ActionButton {
        id: confirm

        text: qsTr("Spend it")
        primary: true
        request: ({ do: "push", character: dialog.heroId, ability: ability.chosen, text: benefit.text })
        onDone: {
            benefit.forget()
            dialog.close()
        }
    }

    Picker {
        id: ability

        label: qsTr("Ability")
        options: dialog.hero.abilities
    }

    Field {
        id: benefit

        label: qsTr("What it gets you")
        draftKey: "push/" + dialog.heroId
        onAccepted: confirm.activated()
    }
}
