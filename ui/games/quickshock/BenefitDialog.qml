import QtQuick
import Glovebox

Dialog {
    id: dialog

    required property int heroId
    readonly property var hero: Session.view.characters.find(each => each.id === heroId)

    title: qsTr("%1 earns a benefit").arg(hero.label)
    hint: qsTr("Beating the Difficulty by 4 or more gains a Push, or refills one pool that doesn't pay Tolls.")
    onOpened: take.forceActiveFocus(Qt.TabFocusReason)

    buttons: ActionButton {
        id: take

        text: qsTr("Take the benefit")
        primary: true
        request: ({ do: "take-benefit", character: dialog.heroId, refill: benefit.chosen || null })
        onDone: dialog.close()
    }

    Picker {
        id: benefit

        label: qsTr("Benefit")
        options: [{ id: "", name: qsTr("A Push") }, ...dialog.hero.generals.filter(each => !each.paysTolls && each.pool < each.rating).map(each => ({ id: each.id, name: Words.fill(qsTr("%1 %2/%3"), [each.name, each.pool, each.rating]) }))]
    }
}
