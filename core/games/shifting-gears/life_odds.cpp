#include "core/games/shifting-gears/life_odds.h"

#include "core/dice/match_odds.h"

namespace glovebox::shifting_gears {
namespace {

void addOutcome(const Resources &resources, double chance, TradeOdds::ByResource &odds) {
    for (const Resource resource : allResources)
        odds[resource].add(resources[resource], chance);
}

} // namespace

Comparison contestOdds(const Life &life, int driverPool, const Distribution &added) {
    const Distribution driverRound = bestMatchOdds(driverPool);
    Distribution driver = Distribution::certain(life.driver.points()).plus(added);
    Distribution trouble = Distribution::certain(life.trouble.points());
    for (int round = life.round + 1; round <= life.rounds; ++round) {
        driver = driver.plus(driverRound);
        trouble = trouble.plus(bestMatchOdds(std::max(life.trouble.pool, life.troubleIn(round))));
    }
    return compare(driver, trouble);
}

Distribution boostOdds(const Faces &faces, const HouseRules &rules) {
    const BoostPlan plan = planBoost(faces, rules);
    const Distribution after = bestMatchOdds(plan.kept, plan.dice);
    const int before = bestMatch(faces).size;
    Distribution added;
    for (int size = before; size < after.end(); ++size)
        added.add(size - before, after.chanceOf(size));
    return added;
}

const Distribution &TradeOdds::match(int dice) {
    auto [known, isNew] = m_matches.try_emplace(dice);
    if (isNew)
        known->second = bestMatchOdds(dice);
    return known->second;
}

void TradeOdds::addBurn(const Trade &trade, const Resources &afterGain, double chance, ByResource &odds) {
    const Distribution &burn = match(trade.burnDice(afterGain));
    for (int size = 0; size < burn.end(); ++size)
        addOutcome(trade.afterBurn(size, afterGain, m_rules), chance * burn.chanceOf(size), odds);
}

TradeOdds::ByResource TradeOdds::of(const Trade &trade, const Resources &before, int stake) {
    ByResource odds;
    const Distribution &staked = match(stake);
    for (int size = 1; size < staked.end(); ++size) {
        const double chance = staked.chanceOf(size);
        const Resources afterGain = trade.afterGain(size, before, m_rules);
        if (trade.burns() && chance > 0)
            addBurn(trade, afterGain, chance, odds);
        else
            addOutcome(afterGain, chance, odds);
    }
    return odds;
}

TradeOdds::ByResource TradeOdds::ofBurn(const Trade &trade, const Resources &afterGain) {
    ByResource odds;
    addBurn(trade, afterGain, 1, odds);
    return odds;
}

} // namespace glovebox::shifting_gears
