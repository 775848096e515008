#include "core/dice/distribution.h"

#include <algorithm>
#include <numeric>

namespace glovebox {

Distribution Distribution::certain(int value) {
    Distribution result;
    result.add(value, 1);
    return result;
}

void Distribution::add(int value, double chance) {
    const auto index = static_cast<std::size_t>(value);
    if (index >= m_chances.size())
        m_chances.resize(index + 1);
    m_chances[index] += chance;
}

double Distribution::chanceBelow(int value) const {
    return std::accumulate(m_chances.begin(), m_chances.begin() + std::clamp(value, 0, end()), 0.0);
}

double Distribution::mean() const {
    double sum = 0;
    for (int value = 0; value < end(); ++value)
        sum += value * chanceOf(value);
    return sum;
}

int Distribution::quantile(double share) const {
    double reached = 0;
    for (int value = 0; value < end(); ++value) {
        reached += chanceOf(value);
        if (reached >= share)
            return value;
    }
    return end() - 1;
}

Distribution Distribution::plus(const Distribution &other) const {
    // Products this small can't reach a double's last digit beside 1, and long sums would spend their time on them.
    constexpr double negligible = 1e-40;
    Distribution sum;
    sum.m_chances.resize(m_chances.size() + other.m_chances.size());
    for (std::size_t a = 0; a < m_chances.size(); ++a) {
        if (m_chances[a] < negligible)
            continue;
        for (std::size_t b = 0; b < other.m_chances.size(); ++b)
            sum.m_chances[a + b] += m_chances[a] * other.m_chances[b];
    }
    while (!sum.m_chances.empty() && sum.m_chances.back() < negligible)
        sum.m_chances.pop_back();
    return sum;
}

} // namespace glovebox
