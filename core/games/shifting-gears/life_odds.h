#pragma once

#include "core/dice/pool_odds.h"
#include "core/games/shifting-gears/life.h"

#include <map>

namespace glovebox::shifting_gears {

/// How the contest ends for a driver with this pool, with no boosts beyond the points `added`.
Comparison contestOdds(const Life &life, int driverPool, const Distribution &added = Distribution::certain(0));

/// The points that a boost adds to these dice.
Distribution boostOdds(const Faces &faces, const HouseRules &rules);

/// Where trades leave each resource. It remembers pools, which the 18 choices largely share.
class TradeOdds {
public:
    using ByResource = std::map<Resource, Distribution>;

    explicit TradeOdds(HouseRules rules) : m_rules(std::move(rules)) {}

    ByResource of(const Trade &trade, const Resources &before, int stake);
    ByResource ofBurn(const Trade &trade, const Resources &afterGain);

private:
    void addBurn(const Trade &trade, const Resources &afterGain, double chance, ByResource &odds);
    const Distribution &match(int dice);

    HouseRules m_rules;
    std::map<int, Distribution> m_matches;
};

} // namespace glovebox::shifting_gears
