pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Item {
    id: reader

    readonly property real from: Hub.storyFrom >= 0 ? Hub.storyFrom : Journal.latestEvening()
    readonly property real earlier: Session.revision >= 0 ? Journal.earlierThan(from, Hub.storyTags) : -1
    readonly property int measure: Math.min(Theme.px(780), width - 2 * Theme.margin)
    property var unfolded: []

    function showLine(id: int): void {
        const row = story.rowOfLine(id)
        if (row < 0) {
            Hub.readFrom(Journal.nearTheEnd())
            return
        }
        list.forceLayout()
        list.positionViewAtIndex(row, ListView.Contain)
    }

    Layout.fillWidth: true
    Layout.fillHeight: true

    List {
        id: list

        anchors.fill: parent
        anchors.bottomMargin: tools.height + Theme.margin
        name: qsTr("The story")
        model: StoryModel {
            id: story

            from: reader.from
            filter: Hub.storyTags
            unfolded: reader.unfolded
            seatColours: Theme.seats
            session: Session
        }
        delegate: Item {
            id: row

            required property var item

            width: list.width
            height: entry.height + (entry.line.isNote ? Theme.margin : Theme.gap)

            StoryEntry {
                id: entry

                x: Math.round((list.width - width) / 2)
                width: reader.measure
                item: row.item
                found: -row.item.id === Hub.storyFound
                unfolded: reader.unfolded.includes(row.item.heading?.section)
                onFold: section => reader.unfolded = unfolded ? reader.unfolded.filter(each => each !== section) : reader.unfolded.concat(section)
            }
        }
    }
    Label {
        anchors.centerIn: parent
        width: reader.measure
        visible: list.count === 0
        text: Hub.storyTags.length > 0 ? qsTr("Nothing in the story fits that choice yet.") : qsTr("The story writes itself as you play. Go to the table to begin, or add a first note.")
        muted: true
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    HStack {
        id: tools

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.space
        anchors.horizontalCenter: parent.horizontalCenter
        width: reader.measure
        spacing: Theme.gap

        Button {
            text: qsTr("Beginning")
            quiet: true
            enabled: reader.earlier >= 0
            onActivated: Hub.readFrom(0)
        }
        Button {
            text: qsTr("Earlier")
            iconName: "up"
            quiet: true
            repeatable: true
            enabled: reader.earlier >= 0
            onActivated: Hub.readFrom(reader.earlier)
        }
        Button {
            text: qsTr("Latest")
            iconName: "down"
            quiet: true
            onActivated: {
                Hub.storyFilter = {}
                Hub.readFrom(Journal.nearTheEnd())
            }
        }
        Spacer {}
        Button {
            text: qsTr("Write a note")
            key: "N"
            primary: true
            onActivated: Hub.openJournal("NoteDialog", {})
        }
    }
    Connections {
        target: Session

        function onNoted(id: int): void {
            reader.showLine(id)
        }
    }
    Shortcut {
        sequences: ["PgDown", "Space"]
        enabled: Hub.focusIsFree
        onActivated: list.flick(0, -1700)
    }
    Shortcut {
        sequence: "PgUp"
        onActivated: list.flick(0, 1700)
    }
}
