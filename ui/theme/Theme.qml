pragma Singleton

import QtQuick
import Glovebox.Backend

// Every colour and size, named by its role.
QtObject {
    readonly property bool light: Preferences.lightTheme
    // The largest zoom at which every page still fits the window.
    property real roomToZoom: 2
    readonly property real zoom: Math.min(Preferences.zoomPercent / 100, Math.max(1, roomToZoom))

    readonly property color background: light ? "#f2f3f6" : "#0e1117"
    readonly property color panel: light ? "#fafbfc" : "#151a23"
    readonly property color card: light ? "#ffffff" : "#1a202b"
    readonly property color control: light ? "#e1e5ec" : "#252b39"
    readonly property color border: light ? "#c3cad6" : "#384154"
    // The edge of a control, which has to stand out where a mere border need not.
    readonly property color outline: light ? "#768193" : "#6b778d"
    readonly property color divider: light ? "#dde1e8" : "#242b38"
    readonly property color text: light ? "#141922" : "#e9edf4"
    readonly property color muted: light ? "#505b6d" : "#9aa6b8"
    readonly property color accent: light ? "#c22d1b" : "#ff5a47"
    readonly property color warning: light ? "#b02a19" : "#ff8b7d"
    readonly property color good: light ? "#1a6e2e" : "#7be08a"
    readonly property color prize: light ? "#7d5c00" : "#ffd166"
    readonly property color neutral: light ? "#465164" : "#c3ccda"
    // Text and pips on an accent, prize or seat colour.
    readonly property color ink: light ? "#ffffff" : "#0e1117"
    readonly property color plainDie: light ? "#d5dae3" : "#333c4d"
    readonly property color shade: light ? "#80404a5c" : "#b0050609"
    readonly property var seats: light ? ["#8f5200", "#066686", "#ab236c", "#1a6e2e", "#6340c4", "#6b6000", "#08695c", "#a13f1e", "#465164"]
                                       : ["#ffb03a", "#4cc9f0", "#f272b6", "#7be08a", "#b79cff", "#f5e663", "#5eead4", "#ffab91", "#c3ccda"]

    readonly property int small: px(14)
    readonly property int body: px(16)
    readonly property int large: px(20)
    readonly property int title: px(28)
    readonly property int score: px(40)

    readonly property int tight: px(4)
    readonly property int gap: px(8)
    readonly property int space: px(12)
    readonly property int padding: px(16)
    readonly property int margin: px(24)
    readonly property int radius: px(8)
    readonly property int cardRadius: px(12)
    readonly property int controlHeight: px(40)
    readonly property int sidebarWidth: px(300)

    readonly property int motion: Preferences.reducedMotion ? 0 : 550

    function px(size: real): int {
        return Math.round(size * zoom)
    }

    function seat(colour: int): color {
        return seats[colour] ?? neutral
    }

    function picture(name: string, tint: color): string {
        return "image://tinted/" + name + "/" + String(Qt.alpha(tint, 1)).slice(-6)
    }
}
