import QtQuick
import Glovebox

DetailField {
    required property var racer

    character: racer
    subject: "racer"
}
