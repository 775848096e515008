import QtQuick
import QtQuick.Layouts
import Glovebox

Scroller {
    id: sheet

    required property var hero

    inset: Math.max(Theme.margin, (width - Theme.px(1400)) / 2)

    SheetHeader {
        character: sheet.hero
        about: sheet.hero.details.concept ?? ""
        figures: [{ name: qsTr("Pushes"), value: sheet.hero.pushes }, { name: qsTr("Improvement"), value: sheet.hero.improvement, tint: Theme.prize }]
        corrections: hero => Array.of({ id: "pushes", name: qsTr("Pushes"), value: hero.pushes }, { id: "improvement", name: qsTr("Improvement points"), value: hero.improvement }, ...hero.generals.map(each => ({ id: each.id, name: qsTr("%1 pool").arg(each.name), value: each.pool })))
    }

    Picker {
        id: part

        Layout.fillHeight: false
        label: qsTr("Sheet")
        labelWidth: 0
        options: [{ id: "abilities", name: qsTr("Abilities") }, { id: "cards", name: qsTr("Cards") }, { id: "identity", name: qsTr("Identity") }]
    }

    HStack {
        Layout.fillHeight: false
        visible: part.chosen === "abilities"
        spacing: Theme.space

        GeneralsCard {
            Layout.preferredWidth: 7
            Layout.alignment: Qt.AlignTop
            hero: sheet.hero
            budget: qsTr("%1 left to spend").arg(sheet.hero.improvement)
        }

        Card {
            Layout.preferredWidth: 2
            Layout.alignment: Qt.AlignTop

            Caption {
                text: qsTr("Investigative")
            }

            Paragraph {
                text: sheet.hero.abilities.map(each => each.name).join("\n")
            }

            Dropdown {
                Layout.fillWidth: true
                text: qsTr("Learn for %1").arg(Session.view.abilityCost)
                options: Session.view.abilities.filter(each => !sheet.hero.abilities.some(known => known.id === each.id))
                onPicked: option => Session.play({ do: "learn", character: sheet.hero.id, ability: option.id })
            }
        }
    }

    Hand {
        visible: part.chosen !== "identity"
        hero: sheet.hero
    }

    IdentityCard {
        visible: part.chosen === "identity"
        character: sheet.hero
    }

    Filler {}
}
