import QtQuick
import Glovebox

Dialog {
    id: dialog

    // Null adds one.
    property var variant: null

    title: variant ? variant.name : qsTr("A new variant")
    hint: qsTr("Coordinates are a place and a time. Each return to the same ones adds Wear out.")
    onOpened: called.focusEditor()

    buttons: ActionButton {
        id: confirm

        text: dialog.variant ? qsTr("Save") : qsTr("Put it on the map")
        primary: true
        request: ({ do: "set-variant", variant: dialog.variant?.id ?? null, name: called.text, coordinates: coordinates.text })
        onDone: dialog.close()
    }

    Field {
        id: called

        label: qsTr("Name of the variant")
        stored: dialog.variant?.name ?? ""
        ideaTopic: "variant"
        onAccepted: coordinates.focusEditor()
    }

    Field {
        id: coordinates

        label: qsTr("Coordinates")
        stored: dialog.variant?.coordinates ?? ""
        onAccepted: confirm.activated()
    }

    Dropdown {
        visible: options.length > 0
        text: qsTr("Break a synch")
        options: Session.view.mission.holes.filter(each => each.from === dialog.variant?.id || each.to === dialog.variant?.id)
        onPicked: hole => Hub.perform({ do: "break-synch", from: hole.from, to: hole.to })
    }

    Card {
        visible: Boolean(dialog.variant) && dialog.variant.id !== Session.view.mission.variants[0].id
        padding: Theme.space

        Paragraph {
            text: qsTr("A collapse breaks every synch here, throws out whoever is inside, and costs those born here Stability.")
            muted: true
            size: Theme.small
        }

        HStack {
            Amount {
                id: loss

                label: qsTr("Natives lose")
                value: Session.view.largeChange
            }

            Spacer {}

            ActionButton {
                text: qsTr("Collapse it")
                compact: true
                request: dialog.variant ? { do: "collapse", variant: dialog.variant.id, loss: loss.within } : null
                onDone: dialog.close()
            }
        }
    }
}
