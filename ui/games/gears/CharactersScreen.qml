pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Roster {
    characters: Session.view.characters

    creation: HeroCreation {
        required property var item

        anchors.fill: parent
        character: item
    }

    sheet: HeroSheet {
        required property var item

        anchors.fill: parent
        hero: item
    }
}
