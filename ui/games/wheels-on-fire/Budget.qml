import QtQuick
import Glovebox

// A card's caption, with what creation has left for it.
CardHeading {
    required property var driver
    required property string purse

    budget: driver.unfinished && !driver.extra ? qsTr("%1 left").arg(driver.left[purse]) : ""
    spent: driver.left[purse] === 0
}
