#include "core/games/shifting-gears/upgrade.h"

#include "core/games/shifting-gears/house.h"
#include "core/games/shifting-gears/words.h"

#include <algorithm>

namespace glovebox::shifting_gears {

int Trade::gain(int stakeMatch, const Resources &before, const HouseRules &rules) const {
    return rules.isOn(house::gainIsOne) ? 1 : std::min(stakeMatch, before[use]);
}

Resources Trade::afterGain(int stakeMatch, Resources before, const HouseRules &rules) const {
    before.change(increase, gain(stakeMatch, before, rules));
    if (!burns())
        before.change(pay, -1);
    return before;
}

Resources Trade::afterBurn(int burnMatch, Resources afterGain, const HouseRules &rules) const {
    afterGain.change(use, -burnMatch);
    if (use == increase && rules.isOn(house::selfBurnAlsoPays))
        afterGain.change(pay, -1);
    return afterGain;
}

int sureStake(Resource use, const Resources &resources, const HouseRules &rules) {
    constexpr int sides = 6;
    const int largestGain = Trade{.use = use}.gain(largestResource, resources, rules);
    // Every face could come up one time too few, and then the next die has to complete a group.
    return sides * std::max(0, largestGain - 1) + 1;
}

QList<Trade> allowedTrades() {
    QList<Trade> trades;
    for (const Resource increase : allResources)
        for (const Resource use : allResources)
            for (const Resource pay : allResources)
                if (const Trade trade{increase, use, pay}; trade.isAllowed())
                    trades.append(trade);
    return trades;
}

void requireAllowed(const Trade &trade) {
    require(trade.isAllowed(), Text::tr("You can't pay with the resource that you increase."));
}

QString shortfall(const Trade &trade, const Resources &resources, const HouseRules &rules) {
    const int least = rules[house::smallestResource];
    for (const Resource needed : {trade.use, trade.pay})
        if (resources[needed] < least)
            return Text::tr("%1 must be at least %2d6 to be used or paid with.").arg(nameOf(needed)).arg(least);
    return {};
}

} // namespace glovebox::shifting_gears
