import QtQuick

// Keeps the last value that existed, so that a screen on its way out never reads null.
QtObject {
    property var source: null
    property var value: null
    property bool present: false

    function follow(): void {
        if (source)
            value = source
        present = Boolean(source)
    }

    onSourceChanged: follow()
    Component.onCompleted: follow()
}
