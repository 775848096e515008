import QtQuick

// Makes its one child only while `active`. A Loader would do, but in Qt 6.4 it can't load a bound component.
Repeater {
    property bool active: false

    model: active ? 1 : 0
}
