#include "core/dice/match_odds.h"

#include <algorithm>
#include <array>
#include <cmath>

// The counts of the six faces are independent Poisson variables, given their total. So the chance of a pattern of
// counts is a coefficient in a product of six series, and Poisson weights keep every term within a double's range.

namespace glovebox {
namespace {

constexpr std::size_t sides = 6;
using Series = std::vector<double>;

Series poissonWeights(std::size_t dice) {
    const double mean = static_cast<double>(dice) / sides;
    Series weights(dice + 1, std::exp(-mean));
    for (std::size_t count = 1; count <= dice; ++count)
        weights[count] = weights[count - 1] * mean / static_cast<double>(count);
    return weights;
}

/// The weight of all patterns in which face `f` comes up at most `caps[f]` times.
double weightWithin(const Series &weights, const std::array<std::size_t, sides> &caps) {
    Series product(weights.size());
    product[0] = 1;
    for (const std::size_t cap : caps) {
        Series next(weights.size());
        for (std::size_t count = 0; count <= cap && count < weights.size(); ++count)
            for (std::size_t total = count; total < next.size(); ++total)
                next[total] += weights[count] * product[total - count];
        product = std::move(next);
    }
    return product.back();
}

} // namespace

Distribution bestMatchOdds(int dice) {
    const auto pool = static_cast<std::size_t>(dice);
    const Series weights = poissonWeights(pool);

    // within[k][t] weighs t dice on k faces with no group larger than the size reached so far. Raising that size
    // only adds terms, so even the far tail keeps its full precision.
    std::array<Series, sides + 1> within;
    for (std::size_t faces = 0; faces <= sides; ++faces) {
        within.at(faces).resize(pool + 1);
        within.at(faces)[0] = std::pow(weights[0], static_cast<double>(faces));
    }
    Series exactly(pool + 1);
    exactly[0] = within.back()[pool];
    for (std::size_t size = 1; size <= pool; ++size) {
        for (std::size_t faces = sides; faces >= 1; --faces) {
            Series &into = within.at(faces);
            double ways = 1;
            for (std::size_t groups = 1; groups <= faces && groups * size <= pool; ++groups) {
                ways *= weights[size] * static_cast<double>(faces - groups + 1) / static_cast<double>(groups);
                const Series &rest = within.at(faces - groups);
                const std::size_t taken = groups * size;
                if (faces == sides) {
                    exactly[size] += ways * rest[pool - taken];
                    continue;
                }
                // Later sizes take at least `size` more dice, so higher totals are never read.
                for (std::size_t total = taken; total + size <= pool; ++total)
                    into[total] += ways * rest[total - taken];
            }
        }
    }

    double total = 0;
    for (const double weight : exactly)
        total += weight;
    Distribution odds;
    for (int size = dice; size >= 0; --size)
        odds.add(size, exactly[static_cast<std::size_t>(size)] / total);
    return odds;
}

Distribution bestMatchOdds(const Faces &kept, int dice) {
    const auto thrown = static_cast<std::size_t>(dice);
    const Series weights = poissonWeights(thrown);
    std::array<std::size_t, sides> caps{};
    caps.fill(thrown);
    const double total = weightWithin(weights, caps);

    Distribution odds;
    double reached = 0;
    const int held = bestMatch(kept).size;
    for (int size = held; size <= held + dice && reached < 1 - 1e-13; ++size) {
        for (std::size_t face = 0; face < sides; ++face)
            caps.at(face) = static_cast<std::size_t>(size - kept.count(static_cast<int>(face) + 1));
        const double upToSize = weightWithin(weights, caps) / total;
        odds.add(size, upToSize - reached);
        reached = upToSize;
    }
    return odds;
}

} // namespace glovebox
