#include "core/model/fairness.h"

#include <algorithm>
#include <cmath>

namespace glovebox {

qint64 FaceTally::total() const {
    return std::ranges::fold_left(counts, qint64{0}, std::plus());
}

double FaceTally::chanceIfFair() const {
    const double expected = static_cast<double>(total()) / sides;
    double half = 0;
    for (const qint64 count : counts)
        half += std::pow(static_cast<double>(count) - expected, 2) / expected / 2;
    if (!(half > 0))
        return 1;

    // The upper tail in closed form: each two degrees of freedom add one term.
    const int freedom = sides - 1;
    double tail = freedom % 2 == 0 ? 0 : std::erfc(std::sqrt(half));
    for (int twice = freedom % 2; twice < freedom; twice += 2)
        tail += std::exp(twice / 2.0 * std::log(half) - half - std::log(std::tgamma(twice / 2.0 + 1)));
    return std::min(tail, 1.0);
}

} // namespace glovebox
