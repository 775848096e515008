pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Stage {
    id: stage

    property alias firstCards: first.data

    caption: Session.table.title
    title: qsTr("Nobody to play yet")
    hint: qsTr("Each player makes a character, and the GM adds extras as the story needs them.")

    next: NextStep {
        text: qsTr("To the characters")
        onTaken: Hub.show("characters")
    }

    VStack {
        id: first

        Layout.fillHeight: false
        visible: children.length > 0
    }

    GridStack {
        Layout.fillHeight: false
        columns: 2
        columnSpacing: Theme.space
        rowSpacing: Theme.space

        Repeater {
            model: KeyedModel {
                items: stage.visible ? Session.table.seats.filter(each => !each.gm && each.presence !== "left") : []
            }

            Card {
                id: card

                required property var item
                readonly property var draft: Session.view.characters.find(each => each.seat === item.id && each.unfinished)

                Layout.preferredWidth: 1

                Label {
                    Layout.fillWidth: true
                    text: card.item.name
                    color: Theme.seat(card.item.colour)
                    size: Theme.title
                    strong: true
                }
                HStack {
                    Label {
                        Layout.fillWidth: true
                        text: card.draft ? Words.dotted([card.draft.name, qsTr("Being made")]) : qsTr("No character yet")
                        muted: true
                    }
                    Button {
                        text: card.draft ? qsTr("Carry on") : qsTr("Make a character")
                        name: qsTr("Work on %1's character").arg(card.item.name)
                        compact: true
                        onActivated: card.draft ? Hub.showCharacter(card.draft.id) : Hub.beginCharacter(card.item.id)
                    }
                }
            }
        }
    }

    Filler {}
}
