import QtQuick
import Glovebox

Scroller {
    id: sheet

    required property var shifter

    inset: Math.max(Theme.margin, (width - Theme.px(1400)) / 2)

    SheetHeader {
        character: sheet.shifter
        about: Words.dotted([sheet.shifter.condition, sheet.shifter.details.concept, sheet.shifter.shiftboxName, sheet.shifter.deleted ? "" : sheet.shifter.presence])
        figures: [{ name: qsTr("Stability"), value: sheet.shifter.stability, tint: sheet.shifter.condition ? Theme.warning : Theme.text }]
        corrections: shifter => [{ id: "stability", name: qsTr("Stability"), value: shifter.stability }, ...shifter.abilities.filter(each => each.skilled).map(each => ({ id: each.id, name: each.name, value: each.level }))]

        StabilityBar {
            shifter: sheet.shifter
        }
    }

    ShiftingCard {
        shifter: sheet.shifter
    }

    SkillsCard {
        shifter: sheet.shifter
    }

    SpecialityCard {
        shifter: sheet.shifter
    }

    ShiftboxCard {
        shifter: sheet.shifter
    }

    IdentityCard {
        character: sheet.shifter
    }

    Filler {}
}
