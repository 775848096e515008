#include "core/games/shifting-gears/contest.h"

#include "core/games/shifting-gears/house.h"
#include "core/model/lookup.h"

namespace glovebox::shifting_gears {

void Side::nextRound(const Faces &thrown) {
    banked = points();
    faces = thrown;
    boostsThisRound = 0;
}

BoostPlan planBoost(const Faces &faces, const HouseRules &rules) {
    if (rules.isOn(house::boostAddsDice))
        return {faces, rules[house::boostDice]};
    const Match best = bestMatch(faces);
    return {Faces(best.size, best.face), static_cast<int>(faces.size()) - best.size};
}

bool isSpent(const Side &side, const Skill &skill, const HouseRules &rules) {
    return side.usedSkills.count(skill.id) >= rules[house::skillUses];
}

bool isBarred(const Skill &skill, int began) {
    return findIf(skill.objections, [began](const Objection &objection) { return objection.id <= began; }) != nullptr;
}

} // namespace glovebox::shifting_gears
