#pragma once

#include "core/dice/distribution.h"

namespace glovebox {

/// The sum of some dice, exactly.
Distribution sumOdds(int dice, int sides);

/// How many of the dice show `target` or more, exactly.
Distribution successOdds(int dice, int sides, int target);

struct Comparison {
    double ahead = 0;
    double level = 0;
    double behind = 0;
};
/// How one result falls beside another, independent one.
Comparison compare(const Distribution &one, const Distribution &other);

} // namespace glovebox
