#pragma once

#include "core/dice/distribution.h"

namespace glovebox::shifting_gears {

struct HighwayTrials {
    std::vector<double> leadingSets; ///< By bit mask: the share of races that just those runners lead at the end.
    Distribution rounds;
};

/// Runs 131,072 open-ended races, which puts half a point at 3.6 standard errors or more.
HighwayTrials runHighwayTrials(const std::vector<int> &points, const std::vector<Distribution> &firstRound,
                               const std::vector<Distribution> &laterRounds, int roundsLeft, int lead);

} // namespace glovebox::shifting_gears
