pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var hero
    property string budget

    CardHeading {
        text: qsTr("Skills")
        budget: card.budget
    }

    GridStack {
        columns: 3
        columnSpacing: Theme.px(40)
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: card.hero.skills
            }

            RankRow {
                required property var item

                name: item.name
                rank: item.rank
                about: Words.dotted([item.traitName, item.usable ? (item.rank > 0 ? item.rankName : "") : qsTr("Needs training"), item.usable ? qsTr("Mastery %1").arg(item.mastery).replace(" ", "\u00a0") : ""])
                request: rank => ({ do: "set-skill", character: card.hero.id, skill: item.skill, speciality: item.speciality, rank })
            }
        }
    }

    HStack {
        Layout.topMargin: Theme.gap

        Picker {
            id: group

            Layout.preferredWidth: 1
            label: qsTr("Specialise")
            options: Session.view.skills.filter(each => each.kind === "group")
        }

        Field {
            id: which

            placeholder: qsTr("+ Which one? Such as French, botany or smith")
            draftKey: "speciality/" + card.hero.id
            commitsOnLeaving: false
            request: speciality => ({ do: "set-skill", character: card.hero.id, skill: group.chosen, speciality, rank: 1 })
        }

        Button {
            Layout.alignment: Qt.AlignTop
            text: qsTr("Add")
            dimmed: !which.text.trim()
            onActivated: dimmed ? which.focusEditor() : which.commit()
        }
    }

    Footnote {
        visible: card.budget !== ""
        text: Words.fill(qsTr("The three ranks cost %1, then %2, then %3."), Session.view.prices.ranks)
    }
}
