pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The variants stand in a ring, so that no line between two of them runs through a third.
Rectangle {
    id: map

    required property var shifters
    readonly property var mission: Session.view.mission
    readonly property int count: mission.variants.length
    readonly property real shrink: Math.min(1, Math.max(0.6, Math.min(5, height / Theme.px(52)) / count))
    readonly property int nodeWidth: Math.min(Theme.px(190), width * 0.38)

    function centre(id: int): point {
        const angle = Math.PI + 2 * Math.PI * (id - 1) / count
        const across = (ring.width - nodeWidth * shrink) / 2
        const down = (ring.height - Theme.px(60) * shrink) / 2
        return Qt.point(ring.width / 2 + (count > 1 ? across * Math.cos(angle) : 0), ring.height / 2 + down * Math.sin(angle))
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: Theme.px(225)
    radius: Theme.cardRadius
    color: Theme.panel
    border.color: Theme.divider

    Item {
        id: ring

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
                start: map.centre(item.from)
                end: map.centre(item.to)
            }
        }

        Repeater {
            model: KeyedModel {
                items: map.mission.variants
            }

            VariantNode {
                required property var item

                x: map.centre(item.id).x - width / 2
                y: map.centre(item.id).y - height / 2
                width: map.nodeWidth
                scale: map.shrink
                variant: item
                present: map.shifters.filter(each => each.variant === item.id && !each.deleted)
            }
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
