pragma ComponentBehavior: Bound

import QtQuick
import Glovebox

CreationStage {
    id: stage

    caption: Words.dotted([character.extra ? qsTr("New extra") : qsTr("New Shifter"), character.player])
    outline: [
        { name: qsTr("Shiftbox"), title: qsTr("What does Nexus issue you?"), hint: qsTr("Anyone can focus, synch, tack, splice and slide. The other abilities are Powers of a shiftbox."), done: character.shiftboxName !== "" },
        { name: qsTr("Shifting"), title: qsTr("How well do you shift?"), hint: qsTr("The better the result, the less Stability it costs you. Keep some points for other skills."), done: character.abilities.some(each => each.level > 0) },
        { name: qsTr("Skills"), title: qsTr("What else can you do?"), hint: qsTr("Name any skills that you like, each in a family. Then make one family your Speciality."), done: character.speciality !== "" },
        { name: qsTr("Identity"), title: qsTr("Who are you?"), hint: qsTr("Your natural variant is the timeline where you were born. What harms it, harms you."), done: character.name !== "" && Boolean(character.details.variant) }
    ]
    obstacle: step === 0 && !character.shiftbox ? qsTr("Choose a shiftbox first.") : (step === 2 && !character.speciality ? qsTr("Choose a Speciality first.") : "")

    When {
        active: stage.step === 0

        ShiftboxCard {
            shifter: stage.character
        }
    }

    When {
        active: stage.step === 1

        ShiftingCard {
            shifter: stage.character
        }
    }

    When {
        active: stage.step === 2

        SkillsCard {
            shifter: stage.character
        }
    }

    When {
        active: stage.step === 2

        SpecialityCard {
            shifter: stage.character
        }
    }

    When {
        active: stage.step === 3

        IdentityCard {
            character: stage.character
        }
    }

    Paragraph {
        visible: stage.last && !stage.character.extra && stage.character.points > 0
        text: qsTr("Points not yet spent: %1. Go back for them now, or spend them later on the sheet.").arg(stage.character.points)
        color: Theme.prize
    }

    Filler {}
}
