#pragma once

#include "core/dice/distribution.h"
#include "core/refusal.h"

#include <QJsonObject>
#include <QMap>

#include <functional>

namespace glovebox {

/// A question that `glovebox-cli odds` can ask under the standard house rules.
struct OddsQuery {
    struct Answer {
        QJsonValue json;
        QList<QStringList> table;
    };
    using Options = QMap<QString, QString>;
    /// Thrown for a query that can't be read, as opposed to one that the rules refuse.
    struct Misspelt : Refusal {
        using Refusal::Refusal;
    };

    QString name;
    QString usage;
    QStringList options;
    std::function<Answer(const QString &subject, const Options &options)> answer;

    /// From `fewest` to `most` whole numbers, with commas, semicolons or spaces between them.
    static QList<int> numbers(const QString &typed, const QString &what, int fewest, int most);
    static int number(const QString &typed, const QString &what) { return numbers(typed, what, 1, 1).constFirst(); }
};

/// The values that can happen, as `{"value": chance}`.
QJsonObject chancesByValue(const Distribution &odds);
/// Never rounded to a false 0 or 100.
QString percent(double chance, int decimals = 2);

} // namespace glovebox
