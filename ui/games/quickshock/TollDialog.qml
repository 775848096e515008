pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    id: dialog

    required property int heroId
    required property int toll
    required property string minorName
    readonly property var hero: Session.view.characters.find(each => each.id === heroId)
    readonly property var pools: hero.generals.filter(each => each.paysTolls)
    property var shares: ({})

    // Offers to pay from whichever pool is fullest, a point at a time.
    function suggest(): void {
        const offer = {}
        const left = pool => pool.pool - (offer[pool.id] ?? 0)
        for (let paid = 0; paid < toll; ++paid) {
            const fullest = pools.reduce((best, each) => left(each) > left(best) ? each : best)
            if (left(fullest) > 0)
                offer[fullest.id] = (offer[fullest.id] ?? 0) + 1
        }
        shares = offer
    }

    title: Words.fill(qsTr("%1 owes a Toll of %2"), [hero.label, toll])
    hint: qsTr("Pay it from any mix of these pools, or take the Minor card instead.")
    wantedWidth: 620
    Component.onCompleted: suggest()
    onOpened: pay.forceActiveFocus(Qt.TabFocusReason)

    buttons: [
        ActionButton {
            Layout.maximumWidth: Theme.px(260)
            text: qsTr("Take %1").arg(dialog.minorName)
            request: ({ do: "refuse-toll", character: dialog.heroId })
            onDone: dialog.close()
        },
        ActionButton {
            id: pay

            text: qsTr("Pay the Toll")
            primary: true
            request: ({ do: "pay-toll", character: dialog.heroId, from: dialog.shares })
            onDone: dialog.close()
        }
    ]

    Repeater {
        model: KeyedModel {
            items: dialog.pools
        }

        HStack {
            id: row

            required property var item

            Paragraph {
                text: Words.dotted([row.item.name, qsTr("Pool %1").arg(row.item.pool)])
            }

            Stepper {
                Layout.fillWidth: false
                name: row.item.name
                value: dialog.shares[row.item.id] ?? 0
                highest: Math.min(row.item.pool, dialog.toll)
                onStepped: to => dialog.shares = Object.assign({}, dialog.shares, { [row.item.id]: to })
            }
        }
    }

    Tally {
        hero: dialog.hero
    }
}
