import QtQuick
import Glovebox

// Qt 6.4's type descriptions leave out StandardKey.
// qmllint disable unqualified

// The desktop's standard keys. Where some desktops have none for a command, the usual ones are named too.
Item {
    id: keys

    signal closeWanted

    component Command: Shortcut {
        // A key that is both standard and named counts as two.
        onActivatedAmbiguously: activated()
    }

    function zoomTo(percent: int): void {
        Preferences.zoomPercent = Math.max(100, Math.min(200, percent))
    }

    Command {
        sequences: [StandardKey.Quit, "Ctrl+Q"]
        context: Qt.ApplicationShortcut
        onActivated: keys.closeWanted()
    }
    Command {
        sequences: [StandardKey.Close]
        autoRepeat: false
        onActivated: Session.isOpen ? Session.close() : keys.closeWanted()
    }
    // The start page has these two on its buttons.
    Command {
        sequences: [StandardKey.Open]
        enabled: Session.isOpen
        autoRepeat: false
        onActivated: Opener.choose()
    }
    Command {
        sequences: [StandardKey.New]
        enabled: Session.isOpen
        autoRepeat: false
        onActivated: Opener.startNew()
    }
    Command {
        sequences: [StandardKey.Preferences, "Ctrl+,"]
        autoRepeat: false
        onActivated: Hub.openShared("SettingsDialog", {})
    }
    Command {
        sequences: [StandardKey.FullScreen, "F11"]
        autoRepeat: false
        onActivated: Hub.fullScreenToggled()
    }
    Command {
        sequences: [StandardKey.ZoomIn, "Ctrl+="]
        context: Qt.ApplicationShortcut
        onActivated: keys.zoomTo(Preferences.zoomPercent + 10)
    }
    Command {
        sequences: [StandardKey.ZoomOut]
        context: Qt.ApplicationShortcut
        onActivated: keys.zoomTo(Preferences.zoomPercent - 10)
    }
    Command {
        sequences: ["Ctrl+0"]
        context: Qt.ApplicationShortcut
        onActivated: keys.zoomTo(100)
    }
}
