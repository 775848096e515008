import QtQuick
import QtQuick.Layouts
import Glovebox.Backend

// Use this in place of ColumnLayout. LayoutMender says why.
ColumnLayout {
    id: stack

    Component.onCompleted: LayoutMender.mend(stack)
}
