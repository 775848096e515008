#include "core/dice/pool_odds.h"

#include <algorithm>

namespace glovebox {
namespace {

Distribution repeated(const Distribution &die, int dice) {
    Distribution total = Distribution::certain(0);
    for (int count = 0; count < dice; ++count)
        total = total.plus(die);
    return total;
}

} // namespace

Distribution sumOdds(int dice, int sides) {
    Distribution die;
    for (int face = 1; face <= sides; ++face)
        die.add(face, 1.0 / sides);
    return repeated(die, dice);
}

Distribution successOdds(int dice, int sides, int target) {
    Distribution die;
    die.add(0, static_cast<double>(target - 1) / sides);
    die.add(1, static_cast<double>(sides - target + 1) / sides);
    return repeated(die, dice);
}

Comparison compare(const Distribution &one, const Distribution &other) {
    Comparison odds;
    double oneBelow = 0;
    double otherBelow = 0;
    for (int value = 0; value < std::max(one.end(), other.end()); ++value) {
        odds.ahead += one.chanceOf(value) * otherBelow;
        odds.level += one.chanceOf(value) * other.chanceOf(value);
        odds.behind += other.chanceOf(value) * oneBelow;
        oneBelow += one.chanceOf(value);
        otherBelow += other.chanceOf(value);
    }
    return odds;
}

} // namespace glovebox
