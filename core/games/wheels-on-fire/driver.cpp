#include "core/games/wheels-on-fire/driver.h"

#include "core/model/lookup.h"
#include "core/model/typed_text.h"

namespace glovebox::wheels {

int Rating::wound(int damage, bool stun) {
    int taken = 0;
    for (; damage > 0 && dice() > 0; ++taken) {
        damage -= dice();
        ++(stun ? stunned : lost);
    }
    return taken;
}

bool Body::isDisabled() const {
    return destroyed || locate(1) < 0;
}

int Body::locate(int face) const {
    for (int step = 0; step < abilityCount; ++step)
        if (const int index = ((face - 1) / 2 + step) % abilityCount; ratings[index].dice() > 0)
            return index;
    return -1;
}

int Body::points(bool sixesCount) const {
    int sum = 0;
    for (const Rating &rating : ratings)
        sum += sixesCount ? rating.rank : std::min(rating.rank, usualBest);
    return sum;
}

bool Driver::has(Feature feature, std::optional<Part> part) const {
    return findIf(bonuses, [&](const Bonus &each) {
               return each.feature == feature && (!part || each.part == part);
           }) != nullptr;
}

Mount Driver::mount(Weapon weapon) const {
    const Mount *found = findIf(mounts, [weapon](const Mount &each) { return each.weapon == weapon; });
    return found != nullptr ? *found : Mount{weapon};
}

int Driver::weaponCount() const {
    int count = 0;
    for (const Mount &each : mounts)
        count += each.count;
    return count;
}

int Driver::skillPoints() const {
    int sum = 0;
    for (const int rank : skills)
        sum += std::min(rank, usualBest);
    return sum;
}

int Driver::grandSkills() const {
    return static_cast<int>(std::ranges::count_if(skills, [](int rank) { return rank > usualBest; }));
}

int Driver::picks() const {
    int used = static_cast<int>(powers.size()) + (grandSkills() + 1) / 2 + body.points(true) - body.points(false);
    for (const Quality &quality : qualities)
        used += quality.major ? 2 : 1;
    return used;
}

int Driver::terrainPenalty(int penalty, const QString &terrain) const {
    for (const Bonus &bonus : bonuses) {
        if (bonus.feature != Feature::Atv)
            continue;
        if (bonus.terrain.isEmpty())
            --penalty;
        else if (sameWords(bonus.terrain, terrain))
            return 0;
    }
    return std::max(0, penalty);
}

} // namespace glovebox::wheels
