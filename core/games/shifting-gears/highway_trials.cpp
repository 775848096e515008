#include "core/games/shifting-gears/highway_trials.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <random>

// Drawing a random number for every roll would take several frames. Instead each runner gets a tape of results in
// exact proportion, in shuffled order, and each round reads it from another random place. Races then run a block
// at a time, in loops that the compiler turns into vector instructions.

namespace glovebox::shifting_gears {
namespace {

constexpr std::size_t trials = 1U << 17U;
constexpr std::size_t blockSize = 64;
using Score = std::int16_t;
using Block = std::array<Score, blockSize>;
using Tape = std::vector<Score>;

std::mt19937 fixedGenerator() {
    // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc*): an estimate must not flicker between askings.
    return std::mt19937(trials);
}

const std::vector<std::uint32_t> &shuffledOrder() {
    static const std::vector<std::uint32_t> order = [] {
        std::vector<std::uint32_t> places(trials);
        std::ranges::iota(places, 0U);
        std::ranges::shuffle(places, fixedGenerator());
        return places;
    }();
    return order;
}

Tape tapeOf(const Distribution &odds) {
    const std::vector<std::uint32_t> &order = shuffledOrder();
    Tape tape(trials + blockSize);
    double reached = 0;
    std::size_t filled = 0;
    for (int value = 0; value < odds.end(); ++value) {
        reached += odds.chanceOf(value);
        for (const auto upTo = std::min(trials, static_cast<std::size_t>(std::lround(reached * trials))); filled < upTo;
             ++filled)
            tape[order[filled]] = static_cast<Score>(value);
    }
    // The tape is a loop, so a block may run over its end.
    std::copy_n(tape.begin(), blockSize, tape.begin() + trials);
    return tape;
}

/// One round of a block of races. A race that has ended stands still. Gives the number still open.
int runRound(std::vector<Block> &scores, const std::vector<const Score *> &draws, Block &open, Score lead) {
    Block best{};
    Block second{};
    const Block wasOpen = open;
    for (std::size_t runner = 0; runner < scores.size(); ++runner) {
        Block drawn;
        std::copy_n(draws[runner], blockSize, drawn.begin());
        Block &score = scores[runner];
        for (std::size_t race = 0; race < blockSize; ++race) {
            const auto total = static_cast<Score>(score[race] + drawn[race] * wasOpen[race]);
            score[race] = total;
            second[race] = std::max(second[race], std::min(best[race], total));
            best[race] = std::max(best[race], total);
        }
    }
    Score stillOpen = 0;
    for (std::size_t race = 0; race < blockSize; ++race) {
        open[race] = static_cast<Score>(static_cast<Score>(best[race] - second[race]) < lead);
        stillOpen = static_cast<Score>(stillOpen + open[race]);
    }
    return stillOpen;
}

void countLeaders(const std::vector<Block> &scores, std::vector<double> &sets) {
    Block best{};
    Block leaders{};
    for (const Block &score : scores)
        for (std::size_t race = 0; race < blockSize; ++race)
            best[race] = std::max(best[race], score[race]);
    for (std::size_t runner = scores.size(); runner-- > 0;)
        for (std::size_t race = 0; race < blockSize; ++race)
            leaders[race] =
                static_cast<Score>(2 * leaders[race] + static_cast<Score>(scores[runner][race] == best[race]));
    for (const Score mask : leaders)
        sets[static_cast<std::size_t>(mask)] += 1.0 / trials;
}

} // namespace

HighwayTrials runHighwayTrials(const std::vector<int> &points, const std::vector<Distribution> &firstRound,
                               const std::vector<Distribution> &laterRounds, int roundsLeft, int lead) {
    const std::size_t runners = points.size();
    std::vector<Tape> firstTapes;
    std::vector<Tape> laterTapes;
    for (std::size_t runner = 0; runner < runners; ++runner) {
        laterTapes.push_back(tapeOf(laterRounds[runner]));
        firstTapes.push_back(firstRound[runner] == laterRounds[runner] ? Tape() : tapeOf(firstRound[runner]));
    }
    std::vector<std::size_t> offsets(runners * static_cast<std::size_t>(roundsLeft));
    std::ranges::generate(offsets, fixedGenerator());

    HighwayTrials result{std::vector<double>(std::size_t{1} << runners), {}};
    std::vector<Block> scores(runners);
    std::vector<const Score *> draws(runners);
    for (std::size_t start = 0; start < trials; start += blockSize) {
        for (std::size_t runner = 0; runner < runners; ++runner)
            scores[runner].fill(static_cast<Score>(points[runner]));
        Block open;
        open.fill(1);
        int openRaces = blockSize;
        auto offset = offsets.begin();
        for (int round = 1; round <= roundsLeft && openRaces > 0; ++round) {
            for (std::size_t runner = 0; runner < runners; ++runner) {
                const Tape &tape = round == 1 && !firstTapes[runner].empty() ? firstTapes[runner] : laterTapes[runner];
                draws[runner] = &tape[(start + *offset++) % trials];
            }
            const int left = runRound(scores, draws, open, static_cast<Score>(lead));
            result.rounds.add(round, static_cast<double>(openRaces - (round == roundsLeft ? 0 : left)) / trials);
            openRaces = left;
        }
        countLeaders(scores, result.leadingSets);
    }
    return result;
}

} // namespace glovebox::shifting_gears
