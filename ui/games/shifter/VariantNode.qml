pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

// A variant on the map.
Choice {
    id: node

    required property var variant
    required property var present
    // With room for only two lines, the Shifters take the place of the coordinates.
    required property bool crowded
    required property real magnified

    name: qsTr("Variant %1").arg(variant.name)
    tip: Words.dotted([variant.name, variant.coordinates, variant.visits > 0 ? qsTr("Synchs here: %1").arg(variant.visits) : ""])
    dimmed: variant.collapsed
    horizontalPadding: Theme.gap
    verticalPadding: Theme.px(crowded ? 2 : 5)
    Accessible.role: Accessible.Button
    onActivated: if (!variant.collapsed) Hub.openDialog(Qt.resolvedUrl("VariantDialog.qml"), { variant })

    contentItem: Column {
        spacing: 1

        Label {
            width: parent.width
            text: node.variant.name
            size: Theme.px((node.crowded ? 14 : 16) * node.magnified)
            strong: true
            wrapMode: Text.Wrap
            maximumLineCount: node.crowded ? 1 : 2
            font.strikeout: node.variant.collapsed
        }

        Label {
            width: parent.width
            visible: text !== "" && !(node.crowded && node.present.length > 0)
            text: node.variant.collapsed ? qsTr("Collapsed") : node.variant.coordinates
            muted: true
            size: Theme.px((node.crowded ? 12 : 13) * node.magnified)
        }

        Row {
            // A crowd overlaps, like a hand of cards.
            spacing: Math.min(Theme.px(3), (parent.width - node.present.length * Theme.px(24)) / Math.max(1, node.present.length - 1))

            Repeater {
                model: KeyedModel {
                    items: node.present
                }

                ShifterToken {}
            }
        }
    }
}
