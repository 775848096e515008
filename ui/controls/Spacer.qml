import QtQuick
import QtQuick.Layouts
import Glovebox

Item {
    Layout.fillWidth: true
}
