import QtQuick
import QtQuick.Layouts
import Glovebox

VStack {
    id: screen

    readonly property var shifters: Session.view.characters.filter(each => each.status === "ready")

    spacing: Theme.space

    Team {
        shifters: screen.shifters.filter(each => !each.extra)
        enabled: false
        magnified: 1.3
    }

    HStack {
        Layout.fillHeight: true
        spacing: Theme.space

        MissionMap {
            Layout.preferredWidth: 3
            shifters: screen.shifters
            magnified: 1.3
            enabled: false
        }

        HandCard {
            Layout.preferredWidth: 2
            Layout.alignment: Qt.AlignTop
            enabled: false
        }
    }
}
