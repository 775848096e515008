#include "core/dice/match_odds.h"
#include "core/games/shifting-gears/house.h"
#include "core/games/shifting-gears/life_odds.h"
#include "core/games/shifting-gears/race_odds.h"
#include "core/games/shifting-gears/view.h"
#include "core/games/shifting-gears/words.h"

namespace glovebox::shifting_gears {
namespace {

QJsonObject chart(const Distribution &odds) {
    // Rarer values would be bars too thin to see.
    constexpr double worthABar = 0.001;
    QJsonArray bars;
    for (int value = 0; value < odds.end(); ++value)
        if (odds.chanceOf(value) >= worthABar)
            bars.append(QJsonObject{{"id", value}, {"chance", odds.chanceOf(value)}});
    return {{"bars", bars}, {"mean", odds.mean()}, {"zero", odds.chanceOf(0)}};
}

QJsonObject toJson(const Comparison &odds) {
    return {{"win", odds.ahead}, {"level", odds.level}, {"lose", odds.behind}};
}

QJsonValue boostChances(const Side &side, const HouseRules &rules) {
    if (side.faces.isEmpty() || side.boostsThisRound >= rules[house::boostsInRound])
        return {};
    const Distribution added = boostOdds(side.faces, rules);
    return QJsonObject{{"mean", added.mean()}, {"helps", 1 - added.chanceOf(0)}};
}

struct ForPool {
    int dice = 0;
    GLOVEBOX_FIELDS(dice)
};

QJsonValue matchOdds(const ForPool &question, const State & /*state*/, const Table & /*table*/) {
    return chart(bestMatchOdds(std::clamp(question.dice, 0, largestResource)));
}

QJsonValue raceChances(const NoFields & /*question*/, const State &state, const Table &table) {
    const Race *race = state.raceIn(table.currentScene);
    if (race == nullptr || race->phase == RacePhase::Done || race->sides.size() < 2)
        return {};
    const HouseRules rules(table.houseRules);
    const bool photo = race->phase == RacePhase::Photo;
    QList<Side> sides = race->running();
    sides.removeIf([&](const Side &side) { return photo && !race->tied.contains(side.racer); });
    QList<Runner> runners;
    for (const Side &side : std::as_const(sides)) {
        const int pool = race->poolOf(side, state.racer({side.racer}));
        runners.append({pool, side.points(), race->nextRoundDice(side.racer, pool, rules)});
    }
    const RaceOdds odds =
        raceOdds(runners, photo || race->isAtTheLine() ? 0 : race->finish.rounds - race->round, race->finish.lead);

    QJsonObject lanes;
    auto win = odds.wins.begin();
    for (const Side &side : std::as_const(sides))
        lanes.insert(QString::number(side.racer),
                     QJsonObject{{"win", *win++}, {"boost", photo ? QJsonValue() : boostChances(side, rules)}});
    const auto endsBy = [&](double share) { return race->round + odds.roundsToCome.quantile(share); };
    return QJsonObject{{"lanes", lanes},
                       {"estimated", odds.estimated},
                       {"soonest", endsBy(0.1)},
                       {"median", endsBy(0.5)},
                       {"latest", endsBy(0.9)}};
}

QJsonValue lifeChances(const NoFields & /*question*/, const State &state, const Table &table) {
    const Life *life = state.lifeIn(table.currentScene);
    if (life == nullptr || life->phase != LifePhase::Running)
        return {};
    QJsonObject odds = toJson(contestOdds(*life, life->driver.pool));
    const HouseRules rules(table.houseRules);
    const QJsonValue boost = boostChances(life->driver, rules);
    odds["boost"] = boost;
    if (!boost.isNull())
        odds["boosted"] = toJson(contestOdds(*life, life->driver.pool, boostOdds(life->driver.faces, rules)));
    return odds;
}

/// Every pairing of attribute and resource, with its pool and its odds.
QJsonValue lifeChoices(const NoFields & /*question*/, const State &state, const Table &table) {
    QJsonArray choices;
    const Life *life = state.lifeIn(table.currentScene);
    if (life == nullptr)
        return choices;
    Life choice = *life;
    for (const Attribute attribute : allAttributes) {
        for (const Resource resource : allResources) {
            choice.attribute = attribute;
            choice.resource = resource;
            const int pool = choice.driverPool(state.racer({life->driver.racer}));
            choices.append(QJsonObject{{"id", choices.size()},
                                       {"attribute", keyOf(attribute)},
                                       {"resource", keyOf(resource)},
                                       {"name", Text::tr("%1 + %2").arg(nameOf(attribute), nameOf(resource))},
                                       {"pool", pool},
                                       {"odds", toJson(contestOdds(choice, pool))}});
        }
    }
    return choices;
}

QString consequence(const Trade &trade, const Resources &before, const HouseRules &rules) {
    const QString increase = nameOf(trade.increase);
    const QString use = nameOf(trade.use);
    const QString pay = nameOf(trade.pay);
    const QString gain = rules.isOn(house::gainIsOne)
                             ? Text::tr("%1 rises by 1.").arg(increase)
                             : Text::tr("%1 rises by the best match of your stake, up to the %2 of your %3.")
                                   .arg(increase, QString::number(before[trade.use]), use);
    if (!trade.burns())
        return gain + ' ' + Text::tr("%1 falls by 1, and nothing burns.").arg(pay);
    const QString burn =
        Text::tr("Then %1 burns: roll the new %2 plus %3, and %1 falls by the best match.").arg(use, increase, pay);
    if (trade.use == trade.pay)
        return gain + ' ' + burn;
    return gain + ' ' + burn + ' ' +
           (rules.isOn(house::selfBurnAlsoPays) ? Text::tr("%1 also falls by 1.") : Text::tr("%1 stays.")).arg(pay);
}

QJsonArray charts(const TradeOdds::ByResource &odds, const Resources &before) {
    QJsonArray all;
    for (const auto &[resource, distribution] : odds) {
        QJsonObject one = chart(distribution);
        one["id"] = keyOf(resource);
        one["name"] = nameOf(resource);
        one["now"] = before[resource];
        all.append(one);
    }
    return all;
}

struct ForStake {
    int stake = 1;
    GLOVEBOX_FIELDS(stake)
};

/// All 18 choices for the driver, each with its meaning and its odds.
QJsonValue trades(const ForStake &question, const State &state, const Table &table) {
    QJsonArray rows;
    const Life *life = state.lifeIn(table.currentScene);
    if (life == nullptr)
        return rows;
    const HouseRules rules(table.houseRules);
    const Resources &before = state.racer({life->driver.racer}).resources;
    TradeOdds odds(rules);
    for (const Trade &trade : allowedTrades()) {
        QJsonObject row = json::write(trade);
        row["id"] = rows.size();
        row["burns"] = trade.burns();
        row["shortfall"] = shortfall(trade, before, rules);
        row["consequence"] = consequence(trade, before, rules);
        row["charts"] = charts(odds.of(trade, before, std::clamp(question.stake, 1, largestResource)), before);
        rows.append(row);
    }
    return rows;
}

/// The choice to open the wizard on, and whether it leaves every resource a die for certain.
QJsonValue gentlestTrade(const NoFields & /*question*/, const State &state, const Table &table) {
    const Life *life = state.lifeIn(table.currentScene);
    if (life == nullptr)
        return {};
    const HouseRules rules(table.houseRules);
    const Resources &before = state.racer({life->driver.racer}).resources;
    TradeOdds odds(rules);
    const auto harm = [&](const Trade &trade) {
        double emptied = 0;
        for (const auto &[resource, after] : odds.of(trade, before, 1))
            emptied += before[resource] > 0 ? after.chanceOf(0) : 0;
        return std::tuple(!shortfall(trade, before, rules).isEmpty(), emptied, trade.burns());
    };
    // The usual trade comes first, to win any tie.
    const Trade gentlest = std::ranges::min(QList<Trade>{Trade()} + allowedTrades(), {}, harm);
    const auto [isRefused, emptied, burns] = harm(gentlest);
    return QJsonObject{{"trade", json::write(gentlest)}, {"safe", !isRefused && emptied == 0}};
}

struct ForUse {
    Resource use = Resource::Job;
    GLOVEBOX_FIELDS(use)
};

QJsonValue stakeWorthMaking(const ForUse &question, const State &state, const Table &table) {
    const Life *life = state.lifeIn(table.currentScene);
    if (life == nullptr)
        return {};
    return sureStake(question.use, state.racer({life->driver.racer}).resources, HouseRules(table.houseRules));
}

QJsonValue burnChances(const NoFields & /*question*/, const State &state, const Table &table) {
    const Life *life = state.lifeIn(table.currentScene);
    if (life == nullptr || !life->awaitsBurn())
        return QJsonArray();
    const Resources &now = state.racer({life->driver.racer}).resources;
    return charts(TradeOdds(HouseRules(table.houseRules)).ofBurn(life->upgrades.last().trade, now), now);
}

} // namespace

const Questions &questions() {
    static const Questions all = [] {
        Questions table;
        table.add("match", matchOdds);
        table.add("race", raceChances);
        table.add("life", lifeChances);
        table.add("life-choices", lifeChoices);
        table.add("trades", trades);
        table.add("gentlest-trade", gentlestTrade);
        table.add("sure-stake", stakeWorthMaking);
        table.add("burn", burnChances);
        return table;
    }();
    return all;
}

} // namespace glovebox::shifting_gears
