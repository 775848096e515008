// What a task is likely to come to, before its cards are drawn.

#include "core/games/shifter/rules.h"

namespace glovebox::shifter {
namespace {

/// The chance of each way that the task can end, from the best to the worst.
QJsonArray outcomes(const QMap<int, double> &odds, const Aim &aim, int stability) {
    QJsonArray rows;
    QJsonObject row;
    for (auto each = odds.cend(); each != odds.cbegin();) {
        --each;
        const QString verdict = verdictOf(each.key(), aim, stability);
        const int loss = aim.ability ? stabilityLoss(each.key()) : 0;
        const QString name = aim.ability && verdict == "success" ? numberText(-loss) : worded(verdict);
        if (row.value("name") != name) {
            row = {{"id", name}, {"name", name}, {"verdict", verdict}, {"loss", loss}};
            rows.append(row);
        }
        row["chance"] = row.value("chance").toDouble() + each.value();
        rows.replace(rows.size() - 1, row);
    }
    return rows;
}

} // namespace

QJsonValue Rules::answer(const QString &question, const QJsonObject &fields, const State &state, const Table &table) {
    if (question != "task")
        return {};
    const auto task = json::as<Task>(fields, "task");
    const Terms terms = termsOf(task, state, table);
    const Scoring scoring{listsOf(table).rows("card-values"), terms.modifier(), task.computer};
    QJsonArray reasons;
    for (const QString &key : terms.extraCards)
        reasons.append(worded(key));
    return QJsonObject{{"level", terms.level},
                       {"difficulty", terms.difficulty},
                       {"wear", terms.wear},
                       {"cards", terms.cards()},
                       {"reasons", reasons},
                       {"shifting", task.ability.has_value()},
                       {"outcomes", outcomes(resultOdds(scoring, state.deck, terms.cards()), terms.aim,
                                             characterIn(state.characters, task.character).stability)}};
}

} // namespace glovebox::shifter
