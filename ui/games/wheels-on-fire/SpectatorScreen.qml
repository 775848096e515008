pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

VStack {
    spacing: Theme.margin

    Latch {
        id: latched

        source: Session.view.run
    }

    When {
        active: latched.present

        CourseMap {
            run: latched.value
            laneHeight: Theme.px(run.entrants.length > 4 ? 36 : 48)
            textSize: Theme.px(legs.length > 4 ? 14 : 18)
        }
    }

    ThrowBoard {
        dieSize: Theme.px(52)
        textSize: Theme.px(24)
    }

    StandingsTable {
        visible: !latched.present
    }

    Filler {}
}
