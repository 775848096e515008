pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

// The latest cards drawn, with what each would come to.
Card {
    id: board

    property bool small: false
    readonly property var hand: Session.view.hand
    readonly property var kept: hand?.cards.find(each => each.kept)
    readonly property var drawer: Session.view.characters.find(each => each.id === hand?.character)
    readonly property int cardWidth: small ? Theme.px(40) : Math.max(Theme.px(40), Math.min(Theme.px(110), (width - 2 * padding) / (hand?.cards.length ?? 1) - Theme.px(22)))

    padding: small ? Theme.space : Theme.padding
    spacing: small ? Theme.tight : Theme.space

    HStack {
        Label {
            Layout.fillWidth: true
            text: board.drawer ? Words.dotted([board.drawer.label, board.hand.what]) : qsTr("The cards land here.")
            color: board.drawer ? Theme.seat(board.drawer.colour) : Theme.muted
            size: board.small ? Theme.small : Theme.large
            strong: Boolean(board.drawer)
        }

        Label {
            text: Words.fill(qsTr("Deck: %1, %2 black"), [Session.view.cardsLeft, Session.view.blackLeft])
            muted: true
            size: Theme.px(13)
        }
    }

    HStack {
        visible: Boolean(board.hand)
        spacing: Theme.px(6)

        Repeater {
            model: KeyedModel {
                items: board.visible ? board.hand?.cards ?? [] : []
            }

            Choice {
                id: choice

                required property var item
                required property int index

                name: qsTr("Choose %1").arg(item.spoken)
                key: board.hand?.open ? String(index + 1) : ""
                enabled: board.hand?.open ?? false
                selected: board.kept ? item.kept : item.name === board.hand?.best
                dimmed: Boolean(board.kept) && !item.kept
                tint: Theme.prize
                implicitWidth: board.cardWidth + 2 * horizontalPadding
                horizontalPadding: board.small ? Theme.tight : Theme.gap
                verticalPadding: horizontalPadding
                onActivated: Session.play({ do: "keep", card: item.name })

                contentItem: DrawnCard {
                    face: choice.item
                    order: choice.index
                    small: board.small
                    seen: board.small && (board.hand?.cards.length ?? 0) > 1
                }
            }
        }

        Paragraph {
            Layout.leftMargin: Theme.gap
            text: board.small && board.kept ? Words.dotted([qsTr("Result %1").arg(Words.signed(board.kept.result)), board.kept.outcome]) : ""
        }
    }

    Paragraph {
        visible: !board.small && Boolean(board.hand) && !board.kept
        text: qsTr("The player chooses the card that counts.")
        muted: true
    }
}
