import QtQuick
import QtQuick.Layouts
import Glovebox.Backend

// Use this in place of GridLayout. LayoutMender says why.
GridLayout {
    id: stack

    Component.onCompleted: LayoutMender.mend(stack)
}
