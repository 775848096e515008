import QtQuick
import Glovebox

Amount {
    label: qsTr("Difficulty")
    labelWidth: 0
    text: Words.signed(within)
    lowest: Session.view.worstDifficulty
    highest: 0
}
