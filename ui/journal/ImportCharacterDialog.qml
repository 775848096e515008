import QtQuick
import Glovebox

Dialog {
    id: dialog

    required property var request
    readonly property string name: String(request.character.name ?? "")
    readonly property var twin: Journal.cast().find(member => member.kind === "character" && member.name.toLowerCase() === name.trim().toLowerCase())

    function bring(twin: var): void {
        const whole = Object.assign({ player: who.seat, twin }, request)
        close()
        Session.play(whole)
    }

    title: qsTr("Who plays %1?").arg(name)
    hint: twin ? qsTr("This campaign has a character of that name already. Whichever you choose can be undone.") : qsTr("The character is checked against the rules on the way in.")
    buttons: [
        Button {
            visible: Boolean(dialog.twin)
            text: qsTr("Keep both")
            onActivated: dialog.bring("keep-both")
        },
        Button {
            text: dialog.twin ? qsTr("Replace") : qsTr("Bring them in")
            primary: true
            enabled: who.seat !== 0
            onActivated: dialog.bring(dialog.twin ? "replace" : null)
        }
    ]

    SeatPicker {
        id: who

        readonly property var taken: Journal.cast().map(member => member.seat)

        seats: Session.table.seats.filter(each => each.presence !== "left")
        seat: dialog.twin?.seat ?? (seats.find(each => !taken.includes(each.id)) ?? seats[0])?.id ?? 0
    }
}
