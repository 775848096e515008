pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: part

    readonly property var tallies: Session.revision >= 0 ? Reports.fairness(Session) : []

    spacing: Theme.space

    Paragraph {
        visible: part.tallies.length === 0
        text: qsTr("No dice have been rolled yet. Play a little, and then come back to accuse them.")
    }
    Repeater {
        model: [{ typed: false, name: qsTr("Rolled by Glovebox") }, { typed: true, name: qsTr("Real dice, typed in") }]

        VStack {
            id: group

            required property var modelData
            readonly property var tallies: part.tallies.filter(tally => tally.typed === modelData.typed)

            Layout.fillHeight: false
            visible: tallies.length > 0
            spacing: Theme.gap

            Caption {
                text: group.modelData.name
            }
            Grid {
                id: grid

                columns: Math.max(2, Math.floor(part.width / Theme.px(240)))
                spacing: Theme.space

                Repeater {
                    model: group.tallies

                    TallyCard {
                        required property var modelData

                        width: (part.width + grid.spacing) / grid.columns - grid.spacing
                        tally: modelData
                    }
                }
            }
        }
    }
    Filler {}
}
