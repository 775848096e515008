#include "core/games/shifting-gears/race_odds.h"

#include "core/dice/match_odds.h"
#include "core/games/shifting-gears/highway_trials.h"

#include <algorithm>
#include <bit>

// A set of runners is a bit mask, and a vector indexed by masks holds the chance of each set.

namespace glovebox::shifting_gears {
namespace {

using Chances = std::vector<double>;

/// For each subset of `among`, the chance that exactly those runners share the top score.
Chances topSets(const std::vector<Distribution> &scores, std::size_t among) {
    std::vector<std::size_t> members;
    int end = 0;
    for (std::size_t runner = 0; runner < scores.size(); ++runner) {
        if ((among >> runner & 1U) != 0) {
            members.push_back(runner);
            end = std::max(end, scores[runner].end());
        }
    }
    std::vector<std::size_t> masks{0};
    for (const std::size_t runner : members)
        for (std::size_t index = 0, known = masks.size(); index < known; ++index)
            masks.push_back(masks[index] | std::size_t{1} << runner);

    Chances sets(among + 1);
    Chances below(scores.size());
    Chances atValue(masks.size());
    for (int value = 0; value < end; ++value) {
        atValue[0] = 1;
        std::size_t known = 1;
        for (const std::size_t runner : members) {
            const double here = scores[runner].chanceOf(value);
            for (std::size_t index = 0; index < known; ++index) {
                atValue[known + index] = atValue[index] * here;
                atValue[index] *= below[runner];
            }
            below[runner] += here;
            known *= 2;
        }
        for (std::size_t index = 1; index < masks.size(); ++index)
            sets[masks[index]] += atValue[index];
    }
    return sets;
}

/// Turns the chance of each leading set into each runner's chance to win, by playing out the photo finishes.
Chances afterPhotoFinishes(Chances sets, const QList<Runner> &runners, const std::vector<Distribution> &matches) {
    std::size_t singleDice = 0;
    for (std::size_t runner = 0; runner < matches.size(); ++runner)
        if (runners[static_cast<qsizetype>(runner)].pool == 1)
            singleDice |= std::size_t{1} << runner;

    Chances wins(matches.size());
    // A tie only ever narrows to a subset, which is a smaller mask.
    for (std::size_t tied = sets.size() - 1; tied > 0; --tied) {
        if (sets[tied] == 0)
            continue;
        if (std::has_single_bit(tied) || (tied & ~singleDice) == 0) {
            for (std::size_t runner = 0; runner < wins.size(); ++runner)
                if ((tied >> runner & 1U) != 0)
                    wins[runner] += sets[tied] / std::popcount(tied);
            continue;
        }
        const Chances next = topSets(matches, tied);
        for (std::size_t subset = (tied - 1) & tied; subset > 0; subset = (subset - 1) & tied)
            sets[subset] += sets[tied] * next[subset] / (1 - next[tied]);
    }
    return wins;
}

} // namespace

RaceOdds raceOdds(const QList<Runner> &runners, int roundsLeft, int lead) {
    std::vector<Distribution> matches;
    std::vector<Distribution> nextMatches;
    std::vector<int> points;
    for (const Runner &runner : runners) {
        matches.push_back(bestMatchOdds(runner.pool));
        nextMatches.push_back(runner.nextDice == runner.pool ? matches.back() : bestMatchOdds(runner.nextDice));
        points.push_back(runner.points);
    }

    // With one round left, a lead and the end of the road name the same winner.
    if (lead > 0 && roundsLeft > 1) {
        const HighwayTrials trials = runHighwayTrials(points, nextMatches, matches, roundsLeft, lead);
        return {afterPhotoFinishes(trials.leadingSets, runners, matches), true, trials.rounds};
    }
    const int lowest = *std::ranges::min_element(points);
    std::vector<Distribution> totals;
    for (std::size_t runner = 0; runner < matches.size(); ++runner) {
        Distribution total = Distribution::certain(points[runner] - lowest);
        for (int round = 0; round < roundsLeft; ++round)
            total = total.plus(round == 0 ? nextMatches[runner] : matches[runner]);
        totals.push_back(total);
    }
    const Chances sets = topSets(totals, (std::size_t{1} << totals.size()) - 1);
    return {afterPhotoFinishes(sets, runners, matches), false, Distribution::certain(roundsLeft)};
}

} // namespace glovebox::shifting_gears
