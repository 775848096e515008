#include "app/viewmodels/reports.h"

#include "core/model/house_lists.h"
#include "core/model/own_rows.h"
#include "core/model/typed_text.h"

#include <QColor>

namespace glovebox {
namespace {

QJsonObject listView(const HouseList &list, const Position &position) {
    using Kind = HouseList::Column::Kind;
    const Narrator narrator = position.narrator();
    const HouseLists lists(position.table(), position.game().wording);
    QJsonArray columns;
    for (const HouseList::Column &column : list.columns) {
        QJsonArray choices = column.kind == Kind::RowOf ? lists.view(column.choices.constFirst()) : QJsonArray();
        for (const QString &choice : column.kind == Kind::Choice ? column.choices : QStringList())
            choices.append(QJsonObject{{"id", choice}, {"name", narrator.plain(choice)}});
        columns.append(QJsonObject{{"id", column.key},
                                   {"name", narrator.plain(QString("column.") + column.key)},
                                   {"wide", column.kind == Kind::Text},
                                   {"choices", choices}});
    }
    QJsonArray rows;
    for (const HouseRow &row : lists.rows(list.key)) {
        QJsonObject cells;
        for (const HouseList::Column &column : list.columns)
            cells[column.key] = lists.text(list.key, row, column.key);
        rows.append(QJsonObject{{"id", row.id},
                                {"name", lists.name(list.key, row.id)},
                                {"isOwn", row.id.startsWith(ownRowPrefix)},
                                {"cells", cells}});
    }
    return {{"id", list.key},
            {"name", narrator.plain(QString("house.") + list.key)},
            {"isOpen", list.isOpen},
            {"changed", json::write(lists.rows(list.key).mid(0, list.standard.size())) != json::write(list.standard)},
            {"columns", columns},
            {"rows", rows}};
}

QJsonObject passageView(const Passage &passage, const Position &position) {
    const Narrator narrator = position.narrator();
    const HouseRules values(position.table().houseRules);
    QJsonArray rules;
    for (const HouseRule &rule : passage.houseRules)
        rules.append(QJsonObject{{"id", rule.key},
                                 {"name", narrator.plain(QString("house.") + rule.key)},
                                 {"value", values[rule]},
                                 {"standard", rule.standard},
                                 {"lowest", rule.lowest},
                                 {"highest", rule.highest},
                                 {"isSwitch", rule.isSwitch()}});
    QJsonArray lists;
    for (const HouseList &list : passage.houseLists)
        lists.append(listView(list, position));
    return {{"id", passage.text},
            {"lists", lists},
            {"text", passage.text},
            {"ruling", passage.source == Passage::Source::Ruling},
            {"rules", rules}};
}

} // namespace

QJsonObject Reports::rulebook(Session *session) {
    const Position &position = session->shown();
    const Game &game = position.game();
    QJsonArray chapters;
    for (const Chapter &chapter : game.rulebook()) {
        QJsonArray passages;
        for (const Passage &passage : chapter.passages)
            passages.append(passageView(passage, position));
        chapters.append(QJsonObject{{"id", chapter.key}, {"title", chapter.title}, {"passages", passages}});
    }
    QJsonArray topics;
    for (const IdeaTopic &topic : game.openTopics)
        topics.append(QJsonObject{{"id", topic.key},
                                  {"title", Text::tr(topic.title)},
                                  {"hint", Text::tr(topic.hint)},
                                  {"builtIn", game.ideas(topic.key).size()}});
    return {{"title", game.title}, {"author", game.author}, {"chapters", chapters}, {"topics", topics}};
}

QJsonObject Reports::standings(Session *session) {
    const Position &position = session->shown();
    const Standings now = position.state().standings();
    const Narrator narrator = position.narrator();
    QJsonArray columns;
    for (const Standings::Column &column : now.columns)
        columns.append(
            QJsonObject{{"id", columns.size()}, {"name", narrator.plain(column.key)}, {"charted", column.charted}});
    QJsonArray rows;
    for (const Standings::Row &row : now.rows)
        rows.append(QJsonObject{{"id", row.character},
                                {"name", row.name},
                                {"seat", row.seat},
                                {"retired", row.retired},
                                {"values", json::write(row.values)}});
    return {{"columns", columns}, {"rows", rows}};
}

QJsonArray Reports::progress(Session *session) {
    constexpr int mostPoints = 80;
    QJsonArray points;
    if (!session->isOpen())
        return points;
    session->attempt([&] {
        const int last = session->shown().table().bookkeeping.lastScene;
        QList<QJsonValue> scenes;
        for (int number = 1; number <= last; number += last / mostPoints + 1)
            if (const QJsonValue scene = session->file().record({shelves::scene, number}); scene["ended"].isDouble())
                scenes.append(scene);
        // A scene that was parked ends after later ones.
        std::ranges::stable_sort(
            scenes, [](const QJsonValue &a, const QJsonValue &b) { return a["ended"].toInt() < b["ended"].toInt(); });
        for (const QJsonValue &scene : std::as_const(scenes))
            points.append(scene["standings"]);
    });
    return points;
}

QJsonArray Reports::fairness(Session *session) {
    QJsonArray rows;
    if (!session->isOpen())
        return rows;
    session->attempt([&] {
        for (const FaceTally &tally : session->file().history().faceTallies())
            rows.append(QJsonObject{{"id", rows.size()},
                                    {"seat", tally.seat},
                                    {"sides", tally.sides},
                                    {"typed", tally.typed},
                                    {"counts", json::write(tally.counts)},
                                    {"total", tally.total()},
                                    {"enough", tally.isEnoughToJudge()},
                                    {"chanceIfFair", tally.chanceIfFair()}});
    });
    return rows;
}

QString Reports::misfit(const QJsonObject &roll, const QString &typed) {
    try {
        typedFaces({{}, roll["label"].toString(), 0, roll["count"].toInt(), roll["sides"].toInt()}, typed);
        return {};
    } catch (const Refusal &refusal) {
        return refusal.reason;
    }
}

QString Reports::colourCalled(const QString &typed) {
    for (const char *name : {QT_TRANSLATE_NOOP("Colours", "red"), QT_TRANSLATE_NOOP("Colours", "orange"),
                             QT_TRANSLATE_NOOP("Colours", "yellow"), QT_TRANSLATE_NOOP("Colours", "green"),
                             QT_TRANSLATE_NOOP("Colours", "blue"), QT_TRANSLATE_NOOP("Colours", "purple"),
                             QT_TRANSLATE_NOOP("Colours", "pink"), QT_TRANSLATE_NOOP("Colours", "brown"),
                             QT_TRANSLATE_NOOP("Colours", "black"), QT_TRANSLATE_NOOP("Colours", "grey"),
                             QT_TRANSLATE_NOOP("Colours", "white"), QT_TRANSLATE_NOOP("Colours", "silver"),
                             QT_TRANSLATE_NOOP("Colours", "gold")})
        if (sameWords(typed, QCoreApplication::translate("Colours", name)))
            return name;
    const QString name = typed.simplified().remove(' ');
    return QColor::isValidColorName(name) ? name : QString();
}

} // namespace glovebox
