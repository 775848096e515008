import QtQuick
import Glovebox

Dialog {
    id: dialog

    title: qsTr("Deal a card")
    hint: qsTr("Fights and hazards deal their own. This is for whatever else the story does.")

    buttons: ActionButton {
        text: qsTr("Deal it")
        primary: true
        request: ({ do: "deal-card", character: who.chosen, card: card.chosen })
        onDone: dialog.close()
    }

    Picker {
        id: who

        label: qsTr("To")
        options: Session.view.characters.filter(each => each.status === "ready")
    }

    Picker {
        id: card

        label: qsTr("Card")
        folded: true
        options: Session.view.cards.map(each => ({ id: each.id, name: Words.dotted([each.name, each.kindName]), effect: each.effect }))
    }

    Paragraph {
        text: card.choice?.effect ?? ""
        font.italic: true
    }

    Paragraph {
        text: who.choice?.warning ?? ""
        color: Theme.warning
    }
}
