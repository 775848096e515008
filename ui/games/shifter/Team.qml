pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The Shifters side by side, each with their Stability. Choosing one makes them the next to act.
GridStack {
    id: team

    required property var shifters
    property int current: 0
    property int wanted: 0
    property real magnified: 1
    readonly property int following: (shifters.findIndex(each => each.id === current) + 1) % shifters.length

    Layout.fillHeight: false
    columns: Math.max(1, shifters.length > 5 ? Math.min(5, Math.ceil(shifters.length / 2)) : shifters.length)
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap

    Repeater {
        model: KeyedModel {
            items: team.shifters
        }

        Choice {
            id: member

            required property var item
            required property int index

            Layout.fillWidth: true
            Layout.preferredWidth: 1
            name: qsTr("Act as %1").arg(item.label)
            key: index === team.following ? "A" : ""
            tint: Theme.seat(item.colour)
            selected: item.id === team.current
            dimmed: item.deleted
            horizontalPadding: Theme.px(10)
            verticalPadding: Theme.px(6)
            onActivated: team.wanted = item.id

            contentItem: VStack {
                spacing: Theme.px(3)

                HStack {
                    Label {
                        Layout.fillWidth: true
                        text: member.item.label
                        color: member.tint
                        size: Theme.px(16 * team.magnified)
                        strong: true
                    }

                    Label {
                        text: member.item.stability
                        color: member.item.condition ? Theme.warning : Theme.text
                        size: Theme.px(16 * team.magnified)
                        strong: true
                        Accessible.name: qsTr("Stability %1").arg(text)
                    }
                }

                StabilityBar {
                    shifter: member.item
                }

                Label {
                    Layout.fillWidth: true
                    text: Words.dotted([member.item.condition, member.item.lockedOut ? qsTr("Locked out") : "", member.item.where.focused ? qsTr("Focused") : "", member.item.deleted ? "" : member.item.presence])
                    muted: true
                    size: Theme.px(13 * team.magnified)
                }
            }
        }
    }
}
