pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: form

    required property var item

    function setting(field: string, value: var): var {
        return { do: "set-course", course: item.id, [field]: value }
    }

    spacing: Theme.space

    HStack {
        spacing: Theme.px(6)

        Repeater {
            model: [{ id: "legs", name: qsTr("A race by legs") }, { id: "laps", name: qsTr("A race by laps") }, { id: "arena", name: qsTr("An arena") }]

            Chip {
                required property var modelData

                text: modelData.name
                selected: form.item.kind === modelData.id
                onActivated: if (!selected) Session.play(form.setting("kind", modelData.id))
            }
        }

        Spacer {}

        Button {
            text: qsTr("Remove the course")
            quiet: true
            compact: true
            onActivated: Session.play({ do: "remove-course", course: form.item.id })
        }
    }

    HStack {
        spacing: Theme.px(6)

        Repeater {
            model: [
                { id: "name", name: qsTr("Name"), share: 3 },
                { id: "glory", name: qsTr("Glory") },
                { id: "prize", name: qsTr("Purse, in $") },
                { id: "laps", name: qsTr("Laps"), kinds: ["laps"] },
                { id: "difficulty", name: qsTr("Difficulty"), kinds: ["laps", "arena"] }
            ]

            Field {
                required property var modelData

                Layout.preferredWidth: modelData.share ?? 1
                visible: !modelData.kinds || modelData.kinds.includes(form.item.kind)
                label: modelData.name
                stored: form.item[modelData.id]
                request: text => form.setting(modelData.id, text)
            }
        }
    }

    CourseRows {
        visible: form.item.kind === "legs"
        course: form.item
        list: "legs"
        columns: [{ id: "name", name: qsTr("Leg"), share: 3 }, { id: "difficulty", name: qsTr("Difficulty"), share: 1 }, { id: "successes", name: qsTr("Successes"), share: 1 }, { id: "terrain", name: qsTr("Terrain"), share: 1.5 }, { id: "penalty", name: qsTr("Penalty"), share: 1 }]
        fresh: ({ difficulty: 6, successes: 5 })
        prompt: qsTr("+ Add a leg")
    }

    CourseRows {
        course: form.item
        list: "stunts"
        columns: [{ id: "name", name: qsTr("Stunt"), share: 5.5 }, { id: "difficulty", name: qsTr("Difficulty"), share: 1 }, { id: "glory", name: qsTr("Glory"), share: 1 }]
        fresh: ({ difficulty: 7, glory: 2 })
        prompt: qsTr("+ Add a stunt")
    }
}
