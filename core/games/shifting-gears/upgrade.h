#pragma once

#include "core/games/shifting-gears/racer.h"
#include "core/model/rulebook.h"

namespace glovebox::shifting_gears {

/// A choice of what to increase, what to use and what to pay with. Play and odds both go through these steps.
struct Trade {
    Resource increase = Resource::Car;
    Resource use = Resource::Job;
    Resource pay = Resource::Friends;
    GLOVEBOX_FIELDS(increase, use, pay)

    bool isAllowed() const { return pay != increase; }
    bool burns() const { return use == pay || use == increase; }

    int gain(int stakeMatch, const Resources &before, const HouseRules &rules) const;
    /// With the gain added, and paid for unless a burn is to come.
    Resources afterGain(int stakeMatch, Resources before, const HouseRules &rules) const;
    int burnDice(const Resources &afterGain) const { return afterGain[increase] + afterGain[pay]; }
    /// It is always the resource used that burns.
    Resources afterBurn(int burnMatch, Resources afterGain, const HouseRules &rules) const;
};

inline int largestStake(const Racer &racer) {
    return std::min(racer.victory, largestResource);
}

/// The fewest dice that can't miss the largest gain that the resource used allows.
int sureStake(Resource use, const Resources &resources, const HouseRules &rules);

/// The 18 choices that are allowed.
QList<Trade> allowedTrades();

/// Refuses a trade that pays with what it increases.
void requireAllowed(const Trade &trade);
/// Why these resources are too low for the trade, or nothing.
QString shortfall(const Trade &trade, const Resources &resources, const HouseRules &rules);

/// A trade as it was rolled.
struct Upgrade {
    Trade trade;
    Resources before;
    Faces stake;
    int gain = 0;
    bool awaitsBurn = false;
    Faces burn = {};
    int burned = 0;
    GLOVEBOX_FIELDS(trade, before, stake, gain, awaitsBurn, burn, burned)
};

} // namespace glovebox::shifting_gears
