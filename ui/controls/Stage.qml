import QtQuick
import QtQuick.Layouts
import Glovebox

// The frame of every screen: what this is, a body that scrolls if it must, and the next step at the bottom right.
Item {
    id: stage

    default property alias content: body.content
    property alias spacing: body.spacing
    property alias scroller: body
    property string caption
    property string title
    property string hint
    property alias besideTitle: titleExtras.data
    property alias steps: stepRow.data
    property alias actions: actionRow.data
    property alias next: nextRow.data
    property alias aboveActions: noteRow.data
    readonly property bool narrow: width < Theme.px(900)
    readonly property bool low: height < Theme.px(600)
    readonly property bool stepsBelowTitle: width < Theme.px(800) && stepRow.implicitWidth > width * 0.56

    VStack {
        anchors.fill: parent
        spacing: 0

        GridStack {
            Layout.margins: Theme.margin
            Layout.topMargin: Theme.px(14)
            Layout.bottomMargin: Theme.tight
            Layout.fillHeight: false
            columns: stage.stepsBelowTitle ? 1 : 2
            columnSpacing: Theme.padding
            rowSpacing: Theme.tight

            VStack {
                Layout.preferredWidth: 1
                spacing: 0

                Caption {
                    Layout.fillWidth: true
                    text: stage.caption
                }
                HStack {
                    spacing: Theme.tight

                    Label {
                        Layout.fillWidth: true
                        Layout.maximumWidth: Math.ceil(implicitWidth)
                        text: stage.title
                        size: stage.narrow || text.length > 32 ? Theme.px(24) : Theme.title
                        strong: true
                        Accessible.role: Accessible.Heading
                    }
                    Row {
                        id: titleExtras
                    }
                    Spacer {}
                }
            }
            HStack {
                id: stepRow

                Layout.fillWidth: false
                Layout.maximumWidth: stage.stepsBelowTitle ? stage.width - 2 * Theme.margin : stage.width * 0.56
                spacing: Theme.px(6)
            }
        }
        Paragraph {
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            Layout.bottomMargin: Theme.tight
            visible: stage.hint !== ""
            text: stage.hint
            muted: true
        }
        Scroller {
            id: body

            Layout.fillWidth: true
            Layout.fillHeight: true
        }
        HStack {
            id: noteRow

            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            Layout.fillHeight: false
        }
        HStack {
            Layout.margins: Theme.margin
            Layout.topMargin: Theme.gap
            Layout.bottomMargin: Theme.px(14)
            Layout.fillHeight: false
            visible: actionRow.children.length + nextRow.children.length > 0
            spacing: Theme.gap

            HStack {
                id: actionRow

                Layout.fillWidth: false
                spacing: Theme.gap
            }
            HStack {
                id: nextRow

                Layout.fillWidth: true
            }
        }
    }
    // The first Tab goes to the work in hand, not through the whole top bar.
    Shortcut {
        sequence: "Tab"
        enabled: stage.visible && Hub.focusIsFree
        onActivated: body.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
    }
}
