#pragma once

#include "core/dice/distribution.h"

#include <QList>

namespace glovebox::shifting_gears {

struct Runner {
    int pool = 1;
    int points = 0;
    int nextDice = pool; ///< The coming round may be complicated.
};

struct RaceOdds {
    std::vector<double> wins;
    bool estimated = false;
    Distribution roundsToCome = {};
};

/// Each runner's chance to win, with no further boosts or complications. A race that ends on a `lead` is
/// estimated, to half a point; the same question always gets the same estimate.
RaceOdds raceOdds(const QList<Runner> &runners, int roundsLeft, int lead);

} // namespace glovebox::shifting_gears
