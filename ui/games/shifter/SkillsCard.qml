pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Glovebox

Card {
    id: card

    required property var shifter

    CardHeading {
        text: qsTr("Other skills")
        budget: card.shifter.extra ? "" : qsTr("%n point(s) left", "", Math.max(0, card.shifter.points))
        spent: card.shifter.points <= 0
    }

    GridStack {
        visible: card.shifter.skills.length > 0
        columns: 2
        columnSpacing: Theme.px(40)
        rowSpacing: Theme.gap

        Repeater {
            model: KeyedModel {
                items: card.shifter.skills
            }

            HStack {
                id: skill

                required property var item

                Layout.preferredWidth: 1
                spacing: Theme.gap

                RankRow {
                    name: skill.item.name
                    rank: skill.item.level
                    about: skill.item.family === card.shifter.speciality ? qsTr("Speciality") : ""
                    request: level => ({ do: "set-skill", character: card.shifter.id, skill: skill.item.name, level })
                }

                Dropdown {
                    Layout.preferredWidth: Theme.px(124)
                    name: qsTr("Family of %1").arg(skill.item.name)
                    text: skill.item.familyName
                    options: Session.view.families
                    onPicked: option => Session.play({ do: "set-skill", character: card.shifter.id, skill: skill.item.name, family: option.id, level: skill.item.level })
                }
            }
        }
    }

    HStack {
        spacing: Theme.gap

        Field {
            id: fresh

            placeholder: qsTr("+ Name a skill, such as History or Fencing")
            draftKey: "skill/" + card.shifter.id
            onAccepted: if (text.trim()) family.activated()
        }

        Dropdown {
            id: family

            text: qsTr("Add it to a family")
            options: Session.view.families
            onPicked: option => {
                if (Session.play({ do: "set-skill", character: card.shifter.id, skill: fresh.text, family: option.id, level: 1 }))
                    fresh.forget()
                fresh.focusEditor()
            }
        }
    }
}
