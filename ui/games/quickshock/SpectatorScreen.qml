pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// What the players may see, so it never reads the GM's hidden clues.
VStack {
    spacing: Theme.margin

    Latch {
        id: lastFight

        source: Session.view.fight
    }

    When {
        active: lastFight.present

        FightBoard {
            fight: lastFight.value
            watching: true
        }
    }

    PartyStrip {
        visible: !lastFight.present
        heroes: Session.view.characters.filter(each => each.status === "ready" && !each.extra)
        magnified: 1.4
    }

    HStack {
        Layout.fillHeight: false
        visible: !lastFight.present
        spacing: Theme.margin

        FoundClues {
            Layout.preferredWidth: 3
            Layout.alignment: Qt.AlignTop
            textSize: Theme.px(22)
        }

        ThrowBoard {
            Layout.preferredWidth: 2
            Layout.alignment: Qt.AlignTop
            dieSize: Theme.px(72)
            textSize: Theme.px(22)
        }
    }

    Filler {}
}
