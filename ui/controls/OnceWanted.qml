import QtQuick

// Makes its one child when that is first wanted, so that launch doesn't wait for it. It then stays, with its choices.
When {
    required property bool wanted
    property var item: null

    onWantedChanged: active = active || wanted
    onItemAdded: (index, made) => item = made
}
