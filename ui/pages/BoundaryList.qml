import QtQuick
import Glovebox

Card {
    id: card

    required property string kind
    required property string heading
    required property string meaning
    required property string prompt

    Caption {
        text: card.heading
    }
    Paragraph {
        text: card.meaning
        muted: true
    }
    PhraseList {
        phrases: Session.table.boundaries.filter(each => each.kind === card.kind)
        prompt: card.prompt
        draftKey: "boundary/" + card.kind
        addition: text => ({ do: "add-boundary", kind: card.kind, text })
        removal: boundary => ({ do: "remove-boundary", boundary })
    }
}
