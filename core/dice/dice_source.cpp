#include "core/dice/dice_source.h"

#include "core/refusal.h"
#include "core/size_limits.h"

namespace glovebox {

DiceSource::DiceSource(QRandomGenerator &random, QStringList typed) : m_random(random), m_typed(std::move(typed)) {}

Faces typedFaces(const Roll &wanted, const QString &typed) {
    Faces faces = parseFaces(typed, wanted.sides);
    if (faces.size() != wanted.count)
        throw Refusal(Text::tr("%1 rolls %2d%3, but you gave %n face(s).", nullptr, static_cast<int>(faces.size()))
                          .arg(wanted.label, QString::number(wanted.count), QString::number(wanted.sides)));
    return faces;
}

Faces DiceSource::roll(Roll wanted) {
    require(wanted.count <= limits::diceInRoll, Text::tr("One roll holds at most %1 dice.").arg(limits::diceInRoll));
    if (wanted.tag.isEmpty())
        wanted.tag = QString("board/%1").arg(m_rolls.size());
    const QString typed = m_typed.value(m_rolls.size()).trimmed();
    wanted.typed = !typed.isEmpty();
    if (wanted.typed) {
        wanted.faces = typedFaces(wanted, typed);
    } else {
        for (int die = 0; die < wanted.count; ++die)
            wanted.faces.append(m_random.bounded(1, wanted.sides + 1));
    }
    m_rolls.append(wanted);
    return wanted.faces;
}

void DiceSource::requireAllUsed() const {
    if (m_typed.size() > m_rolls.size())
        throw Refusal(Text::tr("“dice” holds too many rolls: %1 given, and this action makes %2.")
                          .arg(m_typed.size())
                          .arg(m_rolls.size()));
}

} // namespace glovebox
