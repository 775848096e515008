pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The variants stand in two columns with the lines between them, so that no line runs through a variant.
Rectangle {
    id: map

    required property var shifters
    property real magnified: 1
    readonly property var mission: Session.view.mission
    readonly property int count: mission.variants.length
    readonly property int rows: Math.ceil(count / 2)
    readonly property real rowHeight: field.height / rows
    readonly property int nodeWidth: Math.min(Theme.px(190 * magnified), width * 0.36)

    // Odd ids stand on the left and even ones on the right, so that a new variant moves no other across.
    function isLeft(id: int): bool {
        return id % 2 === 1
    }

    // The middle of the edge that faces the other column.
    function port(id: int): point {
        return Qt.point(isLeft(id) ? nodeWidth : field.width - nodeWidth, (Math.floor((id - 1) / 2) + 0.5) * rowHeight)
    }

    function bowOf(hole: var): real {
        if (isLeft(hole.from) !== isLeft(hole.to))
            return 0
        const rowsApart = Math.abs(hole.from - hole.to) / 2
        return (isLeft(hole.from) ? 1 : -1) * Math.min(field.width - 2 * nodeWidth, Theme.px(220)) * (0.08 + 0.1 * rowsApart)
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: Theme.px(48) + Math.max(4, rows) * Theme.px(42)
    radius: Theme.cardRadius
    color: Theme.panel
    border.color: Theme.divider

    Item {
        id: field

        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.bottomMargin: legend.height + Theme.gap

        Repeater {
            model: KeyedModel {
                items: map.mission.holes
            }

            SynchLine {
                required property var item

                hole: item
                start: map.port(item.from)
                end: map.port(item.to)
                bow: map.bowOf(item)
            }
        }

        Repeater {
            model: KeyedModel {
                items: map.mission.variants
            }

            VariantNode {
                required property var item

                x: map.port(item.id).x - (map.isLeft(item.id) ? width : 0)
                y: map.port(item.id).y - height / 2
                width: map.nodeWidth
                crowded: map.rowHeight < Theme.px(88 * map.magnified)
                magnified: map.magnified
                variant: item
                present: map.shifters.filter(each => each.variant === item.id && !each.deleted)
            }
        }

        Paragraph {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - map.nodeWidth - Theme.margin
            visible: map.count === 1
            text: qsTr("The team starts at Nexus. Add a variant for each timeline that the mission visits, and synch to it to get there.")
            muted: true
        }
    }

    HStack {
        id: legend

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.tight
        anchors.leftMargin: Theme.space
        spacing: Theme.space

        Label {
            text: qsTr("○ Synch hole")
            muted: true
            size: Theme.px(12)
        }

        Label {
            Layout.fillWidth: true
            text: qsTr("● Tack line")
            color: Theme.prize
            size: Theme.px(12)
        }

        Button {
            visible: map.enabled
            name: qsTr("Add a variant")
            text: qsTr("Variant")
            key: "V"
            iconName: "plus"
            compact: true
            quiet: true
            onActivated: Hub.openDialog(Qt.resolvedUrl("VariantDialog.qml"), {})
        }
    }
}
