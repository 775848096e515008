pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: entry

    required property var item

    function edit(change: var): var {
        return Object.assign({ do: "edit-cast", member: item.id }, change)
    }

    spacing: Theme.space

    HStack {
        Layout.fillHeight: false
        spacing: Theme.padding

        Likeness {
            Layout.alignment: Qt.AlignTop
            implicitWidth: Theme.px(160)
            implicitHeight: Theme.px(160)
            text: entry.item.kind === "place" || entry.item.kind === "thread" ? qsTr("Picture") : qsTr("Portrait")
            member: entry.item.id
        }
        VStack {
            spacing: Theme.gap

            Field {
                label: Words.dotted([qsTr("Name"), entry.item.caption])
                name: qsTr("Name")
                stored: entry.item.name
                draftKey: "cast-name/" + entry.item.id
                editor.font.weight: Font.Bold
                request: name => entry.edit({ name })
            }
            Field {
                label: qsTr("About")
                stored: entry.item.about
                draftKey: "cast-about/" + entry.item.id
                commitsOnReturn: true
                minimumLines: 3
                enterAccepts: false
                request: about => entry.edit({ about })
            }
        }
    }
    HStack {
        Layout.fillHeight: false
        spacing: Theme.px(6)

        Repeater {
            model: entry.item.onSheet ? [] : [["person", qsTr("Person")], ["place", qsTr("Place")], ["thread", qsTr("Thread")]]

            Chip {
                required property var modelData

                text: modelData[1]
                selected: entry.item.kind === modelData[0]
                onActivated: if (!selected) Session.play(entry.edit({ kind: modelData[0] }))
            }
        }
        Toggle {
            Layout.leftMargin: Theme.gap
            visible: entry.item.kind === "thread"
            text: qsTr("Settled")
            on: entry.item.settled
            onActivated: Session.play(entry.edit({ settled: !on }))
        }
        Spacer {}
        Button {
            visible: entry.item.kind === "character"
            text: qsTr("Open the sheet")
            compact: true
            onActivated: Hub.showCharacter(entry.item.id)
        }
        Button {
            visible: !entry.item.onSheet
            text: qsTr("Remove from the cast")
            quiet: true
            compact: true
            onActivated: Session.play({ do: "remove-cast", member: entry.item.id })
        }
    }
    Caption {
        text: qsTr("Appears in")
    }
    Paragraph {
        visible: appearances.count === 0
        text: qsTr("Nothing yet. Write @%1 in a note, and the scene is listed here.").arg(entry.item.name)
        muted: true
    }
    ContentsList {
        id: appearances

        filter: [entry.item.tag]
        onPicked: place => {
            Hub.storyFilter = { members: { name: entry.item.name, tag: entry.item.tag } }
            Hub.readFrom(place)
        }
    }
}
