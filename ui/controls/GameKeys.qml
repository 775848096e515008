import QtQuick

// A game's own keys for the list of keys, as pairs of a key and what it does.
QtObject {
    property var keys: []
}
