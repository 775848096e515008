import QtQuick
import QtQuick.Layouts
import Glovebox

// Keeps the rest of a column at the top.
Item {
    Layout.fillHeight: true
    Layout.topMargin: -Theme.space
}
