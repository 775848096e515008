#include "core/model/odds_query.h"

#include "core/model/typed_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace glovebox {

QList<int> OddsQuery::numbers(const QString &typed, const QString &what, int fewest, int most) {
    static const QRegularExpression separators(R"([\s,;]+)");
    QList<int> values;
    for (const QString &word : typed.split(separators, Qt::SkipEmptyParts)) {
        bool whole = false;
        values.append(word.toInt(&whole));
        if (!whole)
            throw Misspelt(Text::tr("%1: “%2” is not a whole number.").arg(what, excerpt(word)));
    }
    if (values.size() < fewest || values.size() > most)
        throw Misspelt(fewest == most ? Text::tr("%1 takes %n number(s).", nullptr, most).arg(what)
                                      : Text::tr("%1 takes from %2 to %3 numbers.").arg(what).arg(fewest).arg(most));
    return values;
}

QJsonObject chancesByValue(const Distribution &odds) {
    QJsonObject chances;
    for (int value = 0; value < odds.end(); ++value)
        if (odds.chanceOf(value) > 0)
            chances.insert(QString::number(value), std::min(1.0, odds.chanceOf(value)));
    return chances;
}

QString percent(double chance, int decimals) {
    const double step = std::pow(10, -decimals);
    const auto written = [decimals](double value) {
        return Text::tr("%1%").arg(QLocale().toString(value, 'f', decimals));
    };
    if (chance > 0 && 100 * chance < step / 2)
        return '<' + written(step);
    if (100 * chance > 100 - step / 2 && chance < 1 - 1e-12)
        return '>' + written(100 - step);
    return written(100 * chance);
}

} // namespace glovebox
