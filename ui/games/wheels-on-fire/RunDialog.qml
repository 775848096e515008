import QtQuick
import Glovebox

Dialog {
    id: dialog

    readonly property var drivers: Session.view.characters.filter(each => each.status === "ready")
    readonly property var request: ({ do: "start-run", drivers: field.chosen, course: course.chosen || null, quarry: course.chosen ? null : quarry.chosen })

    title: qsTr("Start the engines")
    wantedWidth: 720
    onOpened: go.forceActiveFocus(Qt.TabFocusReason)

    buttons: [
        NewExtraButton {
            onLeaving: dialog.close()
        },
        Button {
            text: qsTr("Edit the courses…")
            onActivated: Hub.openDialog(Qt.resolvedUrl("CoursesDialog.qml"), {})
        },
        Button {
            id: go

            text: qsTr("Go")
            primary: true
            dimmed: Hub.check(dialog.request).reason !== ""
            onActivated: if (Hub.perform(dialog.request) || !dimmed) dialog.close()
        }
    ]

    Picker {
        id: course

        label: qsTr("Course")
        options: [...Session.view.courses, { id: 0, name: qsTr("A chase") }]
    }

    Picker {
        id: quarry

        visible: course.chosen === 0
        label: qsTr("Quarry")
        options: dialog.drivers.filter(each => field.chosen.includes(each.id))
    }

    Caption {
        text: qsTr("Drivers")
    }

    PartyPicker {
        id: field

        options: dialog.drivers
        chosen: options.filter(each => !each.trouble).map(each => each.id)
    }

    Footnote {
        text: Hub.check(dialog.request).reason
    }
}
