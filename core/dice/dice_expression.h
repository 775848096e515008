#pragma once

#include <QList>
#include <QString>

namespace glovebox {

/// What the free dice tray rolls: `3d6+2`, `7d10>=6` or `11d6 match`.
struct DiceExpression {
    enum class Reading { Sum, Successes, BestMatch };
    struct Term {
        int count = 1;
        int sides = 6;
        int sign = 1;
    };

    QList<Term> terms;
    int modifier = 0;
    Reading reading = Reading::Sum;
    int target = 0; ///< The lowest face that is a success.

    /// Refuses anything that is not such an expression, saying what is wrong.
    static DiceExpression parse(const QString &typed);
};

} // namespace glovebox
