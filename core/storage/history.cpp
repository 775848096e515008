#include "core/storage/history.h"

#include "core/size_limits.h"
#include "core/storage/database.h"

namespace glovebox {
namespace {

Entry entryFrom(const Row &row, bool withChanges) {
    return {row.number(0),
            QDateTime::fromString(row.text(1), Qt::ISODate),
            row.text(2),
            row.smallNumber(3),
            json::as<Standing>(row.text(4), "standing"),
            json::as<QList<Line>>(row.json(5), "lines"),
            rollsFromJson(row.json(6).toArray()),
            withChanges ? changesFromJson(row.json(7).toArray()) : QList<Change>()};
}

} // namespace

void History::append(Entry &entry) {
    if (entry.id == 0)
        entry.id = lastId() + 1;
    m_database.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                   {entry.id, entry.at.toUTC().toString(Qt::ISODate), entry.action, entry.seat, keyOf(entry.standing),
                    QJsonValue(json::write(entry.lines)), QJsonValue(rollsToJson(entry.rolls)),
                    QJsonValue(changesToJson(entry.changes))});
    if (entry.standing == Standing::Done)
        for (const Line &line : std::as_const(entry.lines))
            m_keepsakes.add({line.id, line.note(), line.prose, line.picture});
    // Undone rolls stay counted: leaving out the ones that a table took back would skew the rest.
    for (const Roll &roll : std::as_const(entry.rolls))
        for (int face = 1; face <= roll.sides; ++face)
            if (const qint64 count = roll.faces.count(face); count > 0)
                m_database.run(
                    "INSERT INTO faces VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count",
                    {roll.seat, roll.sides, static_cast<qint64>(roll.typed), face, count});
}

void History::setStanding(qint64 entry, Standing standing) {
    m_database.run("UPDATE entries SET standing = ? WHERE id = ?", {keyOf(standing), entry});
}

void History::dropUndone() {
    m_database.run("UPDATE entries SET standing = 'dropped' WHERE standing = 'undone'");
}

qint64 History::lastId() const {
    return m_database.number("SELECT max(id) FROM entries");
}

History::Mark History::markOf(const Entry &entry) {
    return {entry.id, entry.at.toUTC().toString(Qt::ISODate), entry.action};
}

History::Mark History::latest() const {
    Mark mark;
    m_database.each("SELECT id, at, action FROM entries ORDER BY id DESC LIMIT 1", {},
                    [&](const Row &row) { mark = {row.number(0), row.text(1), row.text(2)}; });
    return mark;
}

QDateTime History::began() const {
    return QDateTime::fromString(m_database.text("SELECT at FROM entries ORDER BY id LIMIT 1"), Qt::ISODate);
}

Entry History::withProse(Entry entry) const {
    for (Line &line : entry.lines)
        if (line.proseId != 0 || line.pictureId != 0)
            line = m_keepsakes.line(json::write(line));
    return entry;
}

std::optional<Entry> History::firstEntry(const char *sql) const {
    std::optional<Entry> entry;
    m_database.each(sql, {}, [&](const Row &row) { entry = withProse(entryFrom(row, true)); });
    return entry;
}

std::optional<Entry> History::nextToUndo() const {
    return firstEntry("SELECT * FROM entries WHERE standing = 'done' ORDER BY id DESC LIMIT 1");
}

std::optional<Entry> History::nextToRedo() const {
    return firstEntry("SELECT * FROM entries WHERE standing = 'undone' ORDER BY id LIMIT 1");
}

QList<Entry> History::entries(Page page) const {
    QList<Entry> found;
    m_database.each("SELECT * FROM entries WHERE id < ? ORDER BY id DESC LIMIT ?", {page.before, page.size},
                    [&](const Row &row) { found.append(withProse(entryFrom(row, false))); });
    return found;
}

void History::forEach(const std::function<void(const Entry &)> &visit) const {
    m_database.each("SELECT * FROM entries ORDER BY id", {}, [&](const Row &row) { visit(entryFrom(row, true)); });
}

QList<Roll> History::rollsOf(const Line &line) const {
    QList<Roll> own;
    if (line.rolls.isEmpty())
        return own;
    m_database.each("SELECT rolls FROM entries WHERE id = ?", {line.id / Line::idsInEntry}, [&](const Row &row) {
        const QList<Roll> all = rollsFromJson(row.json(0).toArray());
        for (const int position : line.rolls)
            own.append(all.value(position));
    });
    return own;
}

QList<FaceTally> History::faceTallies() const {
    QList<FaceTally> tallies;
    m_database.each("SELECT * FROM faces ORDER BY seat, sides, typed", {}, [&](const Row &row) {
        const FaceTally of{row.smallNumber(0), row.smallNumber(1), row.number(2) != 0};
        const auto key = [](const FaceTally &tally) { return std::tuple(tally.seat, tally.sides, tally.typed); };
        if (tallies.isEmpty() || key(tallies.constLast()) != key(of))
            tallies.emplace_back(of).counts.resize(std::clamp(of.sides, 1, limits::sides));
        QList<qint64> &counts = tallies.last().counts;
        counts[std::clamp<qint64>(row.number(3), 1, counts.size()) - 1] = row.number(4);
    });
    return tallies;
}

} // namespace glovebox
