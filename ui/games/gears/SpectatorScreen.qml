import QtQuick
import Glovebox

VStack {
    id: screen

    readonly property var fight: Session.view.fight

    spacing: Theme.margin

    Fighters {
        heroes: screen.fight ? screen.fight.order.map(id => Session.view.characters.find(each => each.id === id)) : Session.view.characters.filter(each => each.status === "ready" && !each.extra)
        current: screen.fight?.current ?? 0
        magnified: 1.4
    }

    ThrowBoard {
        dieSize: Theme.px(72)
        textSize: Theme.title
    }

    Filler {}
}
