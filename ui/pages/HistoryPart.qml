pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

List {
    id: list

    spacing: Theme.tight
    name: qsTr("History")
    model: HistoryModel {
        seatColours: Theme.seats
        session: Session
    }
    delegate: HistoryEntry {
        width: list.width - Theme.space
    }

    Label {
        visible: list.count === 0
        text: qsTr("Nothing has been done yet. Go to the table to begin.")
        muted: true
    }
}
