#pragma once

#include "core/games/shifting-gears/racer.h"
#include "core/model/rulebook.h"

namespace glovebox::shifting_gears {

/// A racer, or Trouble, in a contest.
struct Side {
    int racer = 0;
    int pool = 0;
    int banked = 0;   ///< Points from the closed rounds.
    Faces faces = {}; ///< The open round's dice.
    int boostsThisRound = 0;
    QList<int> usedSkills = {};
    GLOVEBOX_FIELDS(racer, pool, banked, faces, boostsThisRound, usedSkills)

    int match() const { return bestMatch(faces).size; }
    int points() const { return banked + match(); }
    /// Closes the open round and opens the next with these dice.
    void nextRound(const Faces &thrown);
};

/// What a boost leaves on the table, and how many dice it throws.
struct BoostPlan {
    Faces kept;
    int dice = 0;
};

BoostPlan planBoost(const Faces &faces, const HouseRules &rules);

bool isSpent(const Side &side, const Skill &skill, const HouseRules &rules);
/// Whether an objection from before the contest still stands. `began` is the last id given out before it.
bool isBarred(const Skill &skill, int began);

} // namespace glovebox::shifting_gears
