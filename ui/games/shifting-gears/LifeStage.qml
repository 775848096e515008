import QtQuick
import Glovebox

SceneStage {
    id: stage

    required property var life
    required property var racer

    function addSkill(): void {
        Hub.openDialog(Qt.resolvedUrl("NewSkillDialog.qml"), { racerId: racer.id, attribute: life.attribute })
    }

    kindName: life.friendlyRace ? qsTr("Friendly race") : qsTr("Real life")
    moment: qsTr("%1 drives").arg(racer.label)
    untitled: qsTr("%1's real life").arg(racer.label)
    spacing: Theme.px(10)
    steps: CycleStrip {
        room: stage.width / 2
    }

    Shortcut {
        sequence: "K"
        enabled: !stage.life.skillAdded
        onActivated: stage.addSkill()
    }
}
