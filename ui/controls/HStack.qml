import QtQuick
import QtQuick.Layouts
import Glovebox.Backend

// Use this in place of RowLayout. LayoutMender says why.
RowLayout {
    id: stack

    Component.onCompleted: LayoutMender.mend(stack)
}
