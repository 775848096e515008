#pragma once

#include "core/dice/faces.h"

#include <QRandomGenerator>
#include <QStringList>

namespace glovebox {

/// One handful of dice: what the rules asked for and, once thrown, how it fell.
struct Roll {
    QString tag;   ///< Names the place on screen where these dice land; by default, the board.
    QString label; ///< Tells a person which dice to pick up.
    int seat = 0;
    int count = 0;
    int sides = 6;
    Faces kept = {}; ///< Dice that stay on the table while these are thrown.
    Faces faces = {};
    bool typed = false;
    int litFrom = 0; ///< The lowest face that counts; 0 where the best match does.
    int character = 0;
    QString purpose = {}; ///< A key in the game's wording, where one action rolls for several things.
    int bonus = 0;        ///< What the rules add to the dice, or must be reached, for working out the odds.

    bool isLit(int face, const Faces &grouped) const {
        return litFrom > 0 ? face >= litFrom : face == grouped.value(0);
    }
};

/// Serves an action's rolls in order: typed-in faces where the table gave some, random ones otherwise.
class DiceSource {
public:
    /// A blank among `typed` leaves that roll to the generator.
    explicit DiceSource(QRandomGenerator &random, QStringList typed = {});

    Faces roll(Roll wanted);

    /// Refuses typed-in rolls that no rule asked for.
    void requireAllUsed() const;

    const QList<Roll> &rolls() const { return m_rolls; }

private:
    QRandomGenerator &m_random;
    QStringList m_typed;
    QList<Roll> m_rolls;
};

/// The faces typed in for `wanted`, or a refusal if they don't fit it.
Faces typedFaces(const Roll &wanted, const QString &typed);

} // namespace glovebox
