#include "core/dice/match_odds.h"
#include "core/games/shifting-gears/house.h"
#include "core/games/shifting-gears/life_odds.h"
#include "core/games/shifting-gears/race.h"
#include "core/games/shifting-gears/race_odds.h"
#include "core/games/shifting-gears/words.h"
#include "core/model/typed_text.h"
#include "core/size_limits.h"

namespace glovebox::shifting_gears {
namespace {

using Answer = OddsQuery::Answer;
using Options = OddsQuery::Options;

void addRows(const Distribution &odds, const QStringList &label, QList<QStringList> &table) {
    constexpr double worthARow = 1e-9;
    for (int value = 0; value < odds.end(); ++value)
        if (odds.chanceOf(value) > worthARow)
            table.append(label + QStringList{QString::number(value), percent(odds.chanceOf(value))});
}

Answer match(const QString &subject, const Options & /*options*/) {
    const int dice = OddsQuery::number(subject, "DICE");
    requireWithin(dice, 0, limits::diceInRoll, Text::tr("The number of dice"));
    const Distribution odds = bestMatchOdds(dice);
    Answer answer{chancesByValue(odds), {{Text::tr("Best match"), Text::tr("Chance")}}};
    addRows(odds, {}, answer.table);
    answer.table.append({Text::tr("Average: %1").arg(odds.mean(), 0, 'f', 2)});
    return answer;
}

Answer race(const QString &subject, const Options &options) {
    QList<Runner> runners;
    for (const int pool : OddsQuery::numbers(subject, "POOLS", 2, game().mostPlayers)) {
        requireWithin(pool, 1, limits::diceInRoll, Text::tr("A pool"));
        runners.append(Runner{pool});
    }
    const bool open = options.contains("lead");
    const int lead = open ? OddsQuery::number(options["lead"], "--lead") : 0;
    const int rounds = open && !options.contains("rounds") ? house::roadLength.standard
                                                           : OddsQuery::number(options["rounds"], "--rounds");
    requireWithin(rounds, 1, longestRace, Text::tr("The number of rounds"));
    requireWithin(lead, 0, largestLead, Text::tr("The winning lead"));

    const RaceOdds odds = raceOdds(runners, rounds, lead);
    QJsonArray wins;
    QList<QStringList> table{{Text::tr("Pool"), Text::tr("To win")}};
    for (const double chance : odds.wins) {
        table.append({Text::tr("%1d6").arg(runners[wins.size()].pool), percent(chance)});
        wins.append(chance);
    }
    table.append({Text::tr("With no boosts or complications.")});
    if (odds.estimated)
        table.append({Text::tr("An estimate, good to half a point. Half of such races end by round %1.")
                          .arg(odds.roundsToCome.quantile(0.5))});
    return {wins, table};
}

Resource resourceOption(const Options &options, const QString &name) {
    try {
        return json::as<Resource>(options[name], "--" + name);
    } catch (const Refusal &refusal) {
        throw OddsQuery::Misspelt(refusal.reason);
    }
}

Answer upgrade(const QString &subject, const Options &options) {
    const QList<int> values = OddsQuery::numbers(subject, "CAR,JOB,FRIENDS", 3, 3);
    const Resources before{values[0], values[1], values[2]};
    const Trade trade{resourceOption(options, "increase"), resourceOption(options, "use"),
                      resourceOption(options, "pay")};
    const int stake = OddsQuery::number(options["stake"], "--stake");
    for (const Resource resource : allResources)
        requireWithin(before[resource], 0, largestResource, nameOf(resource));
    requireWithin(stake, 1, largestResource, Text::tr("The stake"));
    requireAllowed(trade);
    const QString tooLow = shortfall(trade, before, {});
    require(tooLow.isEmpty(), tooLow);

    QJsonObject chances;
    QList<QStringList> table{{Text::tr("Resource"), Text::tr("Becomes"), Text::tr("Chance")}};
    for (const auto &[resource, odds] : TradeOdds({}).of(trade, before, stake)) {
        chances.insert(keyOf(resource), chancesByValue(odds));
        addRows(odds, {nameOf(resource)}, table);
    }
    return {chances, table};
}

} // namespace

QList<OddsQuery> oddsQueries() {
    return {
        {"match", "DICE", {}, match},
        {"race", "POOLS [--rounds N] [--lead N]", {"rounds", "lead"}, race},
        {"upgrade",
         "CAR,JOB,FRIENDS --increase R --use R --pay R --stake N",
         {"increase", "use", "pay", "stake"},
         upgrade},
    };
}

} // namespace glovebox::shifting_gears
