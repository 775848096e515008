pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// A variant on the map.
Choice {
    id: node

    required property var variant
    required property var present

    name: qsTr("Variant %1").arg(variant.name)
    tip: Words.dotted([variant.name, variant.coordinates, variant.visits > 0 ? qsTr("Synchs here: %1").arg(variant.visits) : ""])
    dimmed: variant.collapsed
    horizontalPadding: Theme.gap
    verticalPadding: Theme.px(5)
    Accessible.role: Accessible.Button
    onActivated: if (!variant.collapsed) Hub.openDialog(Qt.resolvedUrl("VariantDialog.qml"), { variant })

    contentItem: Column {
        spacing: 1

        Label {
            width: parent.width
            text: node.variant.name
            size: Theme.small
            strong: true
            font.strikeout: node.variant.collapsed
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: node.variant.collapsed ? qsTr("Collapsed") : node.variant.coordinates
            muted: true
            size: Theme.px(12)
        }

        Flow {
            width: parent.width
            spacing: Theme.px(3)

            Repeater {
                model: KeyedModel {
                    items: node.present
                }

                ShifterToken {}
            }
        }
    }
}
