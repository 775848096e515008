import QtQuick
import QtQuick.Layouts
import Glovebox

// One rating on a sheet. Stepping it asks for the action that `request` makes, which the rules price.
HStack {
    id: row

    required property string name
    required property int rank
    required property var request
    property string about
    property string text: rank
    property int lowest: 0
    // With a capacity it is drawn as pips, of which some are lit.
    property int capacity: 0
    property int lit: rank
    property color tint: Theme.text

    Layout.preferredWidth: 1
    spacing: Theme.gap

    VStack {
        Layout.preferredWidth: 1
        spacing: 0

        Label {
            Layout.fillWidth: true
            text: row.name
            color: row.lit < row.rank ? Theme.warning : (row.rank > 0 ? Theme.text : Theme.muted)
            font.weight: row.rank > 0 ? Font.DemiBold : Font.Normal
        }

        Paragraph {
            visible: text !== ""
            text: row.about
            muted: true
            size: Theme.px(13)
        }
    }

    Pips {
        id: pips

        Layout.fillWidth: false
        Layout.preferredWidth: Theme.px(84)
        visible: row.capacity > 0
        count: row.lit
        capacity: Math.max(row.capacity, row.rank)
        tint: row.tint

        // A short cut for the pointer; the stepper does the same by keys.
        MouseArea {
            anchors.fill: parent
            anchors.topMargin: -Theme.gap
            anchors.bottomMargin: -Theme.gap
            cursorShape: Qt.PointingHandCursor
            onClicked: mouse => {
                const rank = Math.min(pips.capacity, Math.floor(mouse.x / pips.pitch) + 1)
                Hub.releaseFocus()
                if (rank !== row.rank)
                    Session.play(row.request.call(null, rank))
            }
        }
    }

    Stepper {
        Layout.fillWidth: false
        name: row.name
        value: row.rank
        text: row.text
        lowest: row.lowest
        onStepped: to => Session.play(row.request.call(null, to))
    }
}
