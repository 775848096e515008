pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    readonly property int count: Session.view.courses.length

    title: qsTr("Courses")
    closeText: qsTr("Done")
    wantedWidth: 860
    onCountChanged: if (opened) courses.wanted = Session.view.courses[count - 1]?.id

    HStack {
        Picker {
            id: courses

            Layout.preferredWidth: 2
            label: qsTr("Course")
            labelWidth: 0
            options: Session.view.courses
        }

        Field {
            placeholder: qsTr("+ Name a new course")
            draftKey: "new-course"
            request: name => ({ do: "set-course", name })
        }
    }

    Repeater {
        model: KeyedModel {
            items: courses.choice ? [courses.choice] : []
        }

        CourseEditor {}
    }
}
