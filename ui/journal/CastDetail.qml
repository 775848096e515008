pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Item {
    id: detail

    readonly property var members: Session.revision >= 0 ? Journal.cast() : []

    Layout.fillWidth: true
    Layout.fillHeight: true

    Label {
        anchors.centerIn: parent
        width: Math.min(implicitWidth, parent.width - 2 * Theme.margin)
        visible: detail.members.length === 0
        text: qsTr("Nobody here yet. Characters bring their people with them, and @ in a note adds anyone else.")
        muted: true
        wrapMode: Text.Wrap
    }
    Repeater {
        model: KeyedModel {
            items: detail.members.length > 0 ? [detail.members.find(each => each.id === Hub.member) ?? detail.members[0]] : []
        }

        CastEntry {
            x: Math.round((detail.width - width) / 2)
            y: Theme.margin
            width: Math.min(Theme.px(780), detail.width - 2 * Theme.margin)
            height: detail.height - y - Theme.padding
        }
    }
}
