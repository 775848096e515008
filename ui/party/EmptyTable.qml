import QtQuick
import Glovebox

Stage {
    caption: Session.table.title
    title: qsTr("Nobody to play yet")
    hint: qsTr("Each player makes a character, and the GM adds extras as the story needs them.")

    next: NextStep {
        text: qsTr("To the characters")
        onTaken: Hub.show("characters")
    }
}
