import QtQuick
import QtQuick.Layouts
import Glovebox

HStack {
    id: row

    required property var heading
    required property bool unfolded

    signal fold

    spacing: Theme.tight

    VStack {
        Layout.alignment: Qt.AlignBottom
        Layout.fillHeight: false
        spacing: 0

        Caption {
            Layout.fillWidth: true
            text: row.heading.scene ? row.heading.caption : row.heading.title
        }
        Label {
            Layout.fillWidth: true
            visible: Boolean(row.heading.scene)
            text: row.heading.title
            size: Theme.px(24)
            strong: true
            Accessible.role: Accessible.Heading
        }
    }
    Button {
        Layout.alignment: Qt.AlignBottom
        visible: Boolean(row.heading.scene)
        text: qsTr("Rounds")
        name: (row.unfolded ? qsTr("Fold the rounds of %1") : qsTr("Show the rounds of %1")).arg(row.heading.title)
        iconName: row.unfolded ? "up" : "down"
        quiet: true
        compact: true
        onActivated: row.fold()
    }
    Button {
        Layout.alignment: Qt.AlignBottom
        visible: Boolean(row.heading.scene)
        name: qsTr("Place and time of %1").arg(row.heading.title)
        tip: qsTr("Place and time")
        iconName: "edit"
        quiet: true
        compact: true
        onActivated: Hub.openShared("SceneDialog", { scene: row.heading.scene })
    }
    Button {
        Layout.alignment: Qt.AlignBottom
        name: qsTr("Add a note to %1").arg(row.heading.title)
        tip: qsTr("Add a note here")
        iconName: "plus"
        quiet: true
        compact: true
        onActivated: Hub.openJournal("NoteDialog", { target: row.heading.target })
    }
}
