pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: page

    readonly property bool onCast: Hub.journalPart === "cast"

    spacing: 0

    Rectangle {
        Layout.fillHeight: true
        implicitWidth: Theme.px(page.width < Theme.px(1100) ? 260 : 320)
        color: Theme.panel

        VStack {
            anchors.fill: parent
            anchors.margins: Theme.padding
            spacing: Theme.gap

            HStack {
                spacing: Theme.px(6)

                Chip {
                    text: qsTr("Story")
                    selected: !page.onCast
                    onActivated: Hub.journalPart = "story"
                }
                Chip {
                    text: qsTr("Cast")
                    selected: page.onCast
                    onActivated: Hub.journalPart = "cast"
                }
                Spacer {}
                Button {
                    name: qsTr("Search")
                    tip: qsTr("Search · Ctrl+F")
                    iconName: "search"
                    compact: true
                    onActivated: Hub.openJournal("SearchDialog", {})
                }
            }
            When {
                active: !page.onCast

                StoryRail {}
            }
            When {
                active: page.onCast

                CastRail {}
            }
            Button {
                Layout.fillWidth: true
                text: qsTr("Export or print…")
                onActivated: Hub.openJournal("ExportDialog", {})
            }
        }
    }
    When {
        active: !page.onCast

        StoryReader {}
    }
    When {
        active: page.onCast

        CastDetail {}
    }
}
