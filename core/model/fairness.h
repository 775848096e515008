#pragma once

#include <QList>

namespace glovebox {

/// How often each face came up on one player's dice of one size.
struct FaceTally {
    int seat = 0;
    int sides = 6;
    bool typed = false;
    QList<qint64> counts = {}; ///< From face 1 up.

    qint64 total() const;
    /// Chi-square needs about five of each face before it means anything.
    bool isEnoughToJudge() const { return total() >= qint64{5} * sides; }
    /// The chance that fair dice would come out at least this uneven, by Pearson's chi-square test.
    double chanceIfFair() const;
};

} // namespace glovebox
