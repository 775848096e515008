pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The story's sections that fit a filter, latest first.
List {
    id: list

    property alias filter: contents.filter

    signal picked(place: real, target: var)

    Layout.fillWidth: true
    Layout.fillHeight: true
    name: qsTr("Scenes")
    model: ContentsModel {
        id: contents

        session: Session
    }
    delegate: ListEntry {
        required property var item

        width: list.width
        text: item.title
        detail: Words.dotted([qsTr("Evening %1").arg(item.evening), item.caption])
        onActivated: list.picked(item.place, item.target)
    }
}
