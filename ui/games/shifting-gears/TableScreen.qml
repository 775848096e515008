pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

Item {
    id: screen

    Latch {
        id: race

        source: Session.view.race
    }
    Latch {
        id: life

        source: Session.view.life
    }
    When {
        active: race.present

        RaceScreen {
            anchors.fill: parent
            race: screen.latestRace
        }
    }
    When {
        active: life.present

        LifeScene {
            anchors.fill: parent
            life: screen.latestLife
        }
    }
    When {
        active: !Session.table.scene

        CycleScreen {
            anchors.fill: parent
        }
    }

    readonly property alias latestRace: race.value
    readonly property alias latestLife: life.value
}
