pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// A list with more columns than fit side by side: its names, and a form for the one chosen.
HStack {
    id: form

    required property var list
    readonly property int labelWidth: Theme.px(130)

    function showLast(): void {
        names.currentIndex = list.rows.length - 1
    }

    function focusNames(): void {
        names.forceActiveFocus()
    }

    spacing: Theme.margin

    List {
        id: names

        Layout.preferredWidth: Theme.px(220)
        Layout.preferredHeight: Theme.px(330)
        Layout.fillHeight: true
        name: form.list.name
        activeFocusOnTab: true
        highlightMoveDuration: 0
        currentIndex: 0
        onCountChanged: currentIndex = Math.max(0, Math.min(currentIndex, count - 1))

        model: KeyedModel {
            items: form.list.rows
        }

        delegate: ListEntry {
            id: entry

            required property var item
            required property int index

            width: names.width - Theme.space
            text: item.name
            selected: ListView.isCurrentItem
            focusPolicy: Qt.NoFocus
            onActivated: {
                // Taking the focus commits the field that is about to go.
                form.focusNames()
                names.currentIndex = index
            }

            FocusRing {
                anchors.margins: 0
                visible: entry.selected && names.activeFocus
            }
        }
    }

    Repeater {
        model: KeyedModel {
            items: form.list.rows.filter((each, index) => index === names.currentIndex)
        }

        VStack {
            id: chosen

            required property var item

            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop
            spacing: Theme.gap

            HouseRowName {
                listId: form.list.id
                row: chosen.item
            }

            Repeater {
                model: KeyedModel {
                    items: form.list.columns
                }

                HStack {
                    id: line

                    required property var item

                    spacing: Theme.gap

                    Paragraph {
                        Layout.fillWidth: false
                        Layout.preferredWidth: form.labelWidth
                        text: line.item.name
                        muted: true
                        size: Theme.small
                    }

                    HouseCell {
                        listId: form.list.id
                        row: chosen.item
                        column: line.item
                    }
                }
            }
        }
    }
}
