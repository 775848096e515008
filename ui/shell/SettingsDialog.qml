pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    // How far the text size's "+" is from the dialog's top right corner.
    readonly property point plusInset: Qt.point(Theme.margin + Theme.px(16), implicitHeaderHeight + Theme.tight + Theme.px(16))

    // The dialog grows around the "+", which so stays under the pointer.
    function holdPlusStill(): void {
        if (!anchors.centerIn)
            return
        const plus = Qt.point(x + width - plusInset.x, y + plusInset.y)
        anchors.centerIn = undefined
        x = Qt.binding(() => Math.max(0, Math.min(parent.width - width, plus.x + plusInset.x - width)))
        y = Qt.binding(() => Math.max(0, Math.min(parent.height - height, plus.y - plusInset.y)))
    }

    function chooseLanguage(code: string): void {
        Preferences.language = code
        Library.recentChanged()
        Session.retell()
    }

    title: qsTr("Display and dice")
    hint: qsTr("These belong to this computer, not to the campaign.")
    closeText: qsTr("Close")

    HStack {
        Label {
            Layout.fillWidth: true
            text: Theme.zoom * 100 < Preferences.zoomPercent - 1 ? qsTr("Text size (this window fits %1%)").arg(Math.round(Theme.zoom * 100)) : qsTr("Text size")
        }
        Stepper {
            name: qsTr("text size")
            value: Preferences.zoomPercent / 10
            text: qsTr("%1%").arg(Preferences.zoomPercent)
            lowest: 10
            highest: 20
            onStepped: to => {
                dialog.holdPlusStill()
                Preferences.zoomPercent = to * 10
            }
        }
    }
    Toggle {
        text: qsTr("Light theme")
        on: Preferences.lightTheme
        onActivated: Preferences.lightTheme = !on
    }
    Toggle {
        text: qsTr("Reduced motion: dice and cars don't move")
        on: Preferences.reducedMotion
        onActivated: Preferences.reducedMotion = !on
    }
    Toggle {
        text: qsTr("Show the odds")
        on: Preferences.showOdds
        onActivated: Preferences.showOdds = !on
    }
    Toggle {
        text: qsTr("We roll real dice: ask for the faces every time")
        on: Preferences.realDice
        onActivated: Preferences.realDice = !on
    }
    Toggle {
        text: qsTr("Keep the screen awake during play")
        on: Preferences.keepAwake
        onActivated: Preferences.keepAwake = !on
    }
    Caption {
        text: qsTr("Language")
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.tight

        Chip {
            text: qsTr("System")
            selected: Preferences.language === ""
            onActivated: dialog.chooseLanguage("")
        }
        Repeater {
            model: Preferences.languages()

            Chip {
                required property var modelData

                text: modelData.isMachineMade ? modelData.name + "*" : modelData.name
                Accessible.name: modelData.isMachineMade ? qsTr("%1 (machine-made)").arg(modelData.name) : modelData.name
                selected: Preferences.language === modelData.code
                onActivated: dialog.chooseLanguage(modelData.code)
            }
        }
    }
    Footnote {
        text: qsTr("* A machine-made translation, which may have mistakes.")
    }
}
