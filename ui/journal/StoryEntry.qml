pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// One row of the story: a line, under its evening's and its scene's headings if it is the first there.
Column {
    id: entry

    required property var item
    required property bool unfolded
    required property bool found
    readonly property var line: item.line ?? { id: 0, isNote: false, weight: "", told: "", prose: "", cut: false, picture: 0, rolls: [] }

    signal fold(section: int)

    spacing: Theme.gap

    When {
        active: entry.item.opensEvening

        Label {
            topPadding: Theme.padding
            text: qsTr("Evening %1").arg(entry.item.heading?.evening)
            color: Theme.warning
            size: Theme.px(34)
            font.weight: Font.ExtraBold
            Accessible.role: Accessible.Heading
        }
    }
    When {
        active: Boolean(entry.item.heading)

        SectionHeading {
            width: entry.width
            heading: entry.item.heading ?? { title: "", caption: "", scene: null }
            height: Theme.px(heading.scene ? 66 : 44)
            unfolded: entry.unfolded
            onFold: entry.fold(heading.section)
        }
    }
    LineBody {
        id: body

        width: entry.width - Theme.px(36)
        visible: Boolean(entry.item.line)
        line: entry.line
        roomy: true

        Rectangle {
            x: -Theme.space
            width: Theme.px(3)
            height: body.height
            visible: entry.found || entry.line.isNote
            color: entry.found ? Theme.prize : Theme.divider
        }
        When {
            active: entry.line.isNote || entry.line.prose !== ""

            NoteMenu {
                x: body.width + Theme.tight
                line: entry.line
            }
        }
    }
}
