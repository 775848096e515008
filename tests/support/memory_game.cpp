#include "tests/support/memory_game.h"

#include "core/games/registry.h"

namespace glovebox::test {

Position MemoryGame::load(const QJsonObject &saved) {
    return {gameCalled(saved["table"]["game"].toString()), saved};
}

Entry MemoryGame::play(const QJsonObject &action) {
    static const QDateTime now = QDateTime::fromString("2027-01-01T19:00:00Z", Qt::ISODate);
    Position::Step step = m_position.after(Action::fromJson(action), m_random, now, *this);
    m_position = step.next;
    ++m_entries;
    for (const Change &change : std::as_const(step.entry.changes)) {
        const QJsonValue value = applied(record(change.record), change);
        if (value.isObject())
            m_records[{change.record.shelf, change.record.id}] = value.toObject();
        else
            m_records.remove({change.record.shelf, change.record.id});
    }
    return step.entry;
}

QJsonValue MemoryGame::record(const RecordKey &key) const {
    const auto found = m_records.find({key.shelf, key.id});
    return found == m_records.end() ? QJsonValue(QJsonValue::Undefined) : *found;
}

QList<Record> MemoryGame::records(const QString &shelf, Page page) const {
    QList<Record> found;
    for (auto each = m_records.begin(); each != m_records.end(); ++each)
        if (each.key().first == shelf && each.key().second < page.before)
            found.prepend({{shelf, each.key().second}, *each});
    return found.mid(0, page.size);
}

QList<Record> MemoryGame::storyBetween(qint64 from, qint64 to, int count) const {
    QMap<qint64, Record> byDistance;
    for (auto each = m_records.begin(); each != m_records.end(); ++each)
        if (const qint64 place = story::placeOf(*each); place > std::min(from, to) && place < std::max(from, to))
            byDistance[std::abs(place - from)] = {{each.key().first, each.key().second}, *each};
    return byDistance.values().mid(0, count);
}

void showEverything(const Position &position) {
    const GameState &state = position.state();
    state.view(position.table());
    state.standings();
    for (const CastMember &member : state.cast()) {
        if (member.kind == CastKind::Character) {
            state.sheet(member.id, position.table());
            state.ideaWords(member.id, position.table());
        }
    }
    if (position.game().key == "shifting-gears")
        for (const char *question : {"race", "life", "life-choices", "burn"})
            state.answer(question, {}, position.table());
}

} // namespace glovebox::test
