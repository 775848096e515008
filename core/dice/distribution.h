#pragma once

#include <cstddef>
#include <vector>

namespace glovebox {

/// The chance of each whole number from 0 up.
class Distribution {
public:
    static Distribution certain(int value);

    void add(int value, double chance);

    double chanceOf(int value) const {
        return value >= 0 && value < end() ? m_chances[static_cast<std::size_t>(value)] : 0;
    }
    double chanceBelow(int value) const;
    /// One past the highest value held.
    int end() const { return static_cast<int>(m_chances.size()); }
    double mean() const;
    /// The lowest value reached with at least this share of the chance.
    int quantile(double share) const;

    /// The sum of two independent results.
    Distribution plus(const Distribution &other) const;

    bool operator==(const Distribution &other) const = default;

private:
    std::vector<double> m_chances;
};

} // namespace glovebox
