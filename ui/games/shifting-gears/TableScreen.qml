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
    Loader {
        anchors.fill: parent
        active: race.present
        sourceComponent: RaceScreen {
            race: screen.latestRace
        }
    }
    Loader {
        anchors.fill: parent
        active: life.present
        sourceComponent: LifeScene {
            life: screen.latestLife
        }
    }
    Loader {
        anchors.fill: parent
        active: !Session.table.scene
        sourceComponent: CycleScreen {}
    }

    readonly property alias latestRace: race.value
    readonly property alias latestLife: life.value
}
