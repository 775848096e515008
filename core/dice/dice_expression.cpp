#include "core/dice/dice_expression.h"

#include "core/refusal.h"
#include "core/size_limits.h"

#include <QRegularExpression>

namespace glovebox {
namespace {

constexpr int mostTerms = 8;
constexpr int largestModifier = 1'000'000;

int numberWithin(const QString &digits, int lowest, int highest, const QString &otherwise) {
    bool fits = false;
    const int number = digits.toInt(&fits);
    require(fits && number >= lowest && number <= highest, otherwise.arg(lowest).arg(highest));
    return number;
}

void addTerm(DiceExpression &expression, const QRegularExpressionMatch &term) {
    const int sign = term.captured("sign") == "-" ? -1 : 1;
    if (!term.captured("number").isEmpty()) {
        expression.modifier +=
            sign * numberWithin(term.captured("number"), 0, largestModifier, Text::tr("Add from %1 to %2."));
        return;
    }
    const QString count = term.captured("count");
    expression.terms.append(
        {count.isEmpty() ? 1 : numberWithin(count, 1, limits::diceInRoll, Text::tr("Roll from %1 to %2 dice.")),
         numberWithin(term.captured("sides"), 2, limits::sides, Text::tr("A die has from %1 to %2 sides.")), sign});
}

} // namespace

DiceExpression DiceExpression::parse(const QString &typed) {
    static const QRegularExpression ending(R"((?:(?:>=|≥) ?(?<target>\d+)|(?<match>(?:best )?match))$)");
    static const QRegularExpression term(
        R"(\G(?<sign>^|[+-]) ?(?:(?<count>\d*) ?[dw] ?(?<sides>\d+)|(?<number>\d+)) ?)");
    const QString hint = Text::tr("Write dice like 3d6+2, 7d10>=6 or 11d6 match.");
    require(typed.size() <= limits::nameLength, hint);
    QString text = typed.normalized(QString::NormalizationForm_KC).simplified().toLower().replace(u'−', u'-');

    DiceExpression expression;
    if (const auto found = ending.match(text); found.hasMatch()) {
        expression.reading = found.captured("match").isEmpty() ? Reading::Successes : Reading::BestMatch;
        expression.target = found.captured("target").toInt();
        text.truncate(found.capturedStart());
    }
    for (qsizetype at = 0; at < text.size();) {
        const auto found = term.match(text, at);
        require(found.hasMatch(), Text::tr("“%1” is not dice. %2").arg(text.mid(at), hint));
        addTerm(expression, found);
        at = found.capturedEnd();
    }

    require(!expression.terms.isEmpty(), hint);
    require(expression.terms.size() <= mostTerms, Text::tr("Roll at most %1 kinds of dice at once.").arg(mostTerms));
    const Term &first = expression.terms.constFirst();
    require(expression.reading == Reading::Sum ||
                (expression.terms.size() == 1 && expression.modifier == 0 && first.sign > 0),
            Text::tr("Successes and matches are read from one pool, with nothing added."));
    require(expression.reading != Reading::Successes || (expression.target >= 1 && expression.target <= first.sides),
            Text::tr("On a d%1 the target is from 1 to %1.").arg(first.sides));
    return expression;
}

} // namespace glovebox
