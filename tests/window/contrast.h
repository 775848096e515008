#pragma once

#include <QColor>

#include <algorithm>
#include <cmath>

namespace glovebox::test {

/// WCAG 2's contrast ratio, from 1 to 21.
inline double contrast(const QColor &a, const QColor &b) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](const QColor &colour) {
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

} // namespace glovebox::test
