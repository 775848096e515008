#include "core/storage/campaign_file.h"

#include "core/size_limits.h"
#include "core/storage/database.h"
#include "core/storage/new_file.h"
#include "core/storage/schema.h"

#include <QFileInfo>

namespace glovebox {
namespace {

constexpr const char *writeRecord = "INSERT INTO records VALUES (?, ?, ?, ?) "
                                    "ON CONFLICT DO UPDATE SET scene = excluded.scene, value = excluded.value";

std::unique_ptr<Database> openDatabase(const QString &path) {
    const QFileInfo file(path);
    require(file.isFile(), Text::tr("There is no file “%1”.").arg(path));
    require(file.size() > 0, Text::tr("This file is empty, so it is not a Glovebox campaign."));
    auto database = std::make_unique<Database>(path);
    openSchema(*database);
    return database;
}

QList<Record> readRecords(Database &database, const char *sql, Database::Values values) {
    QList<Record> found;
    database.each(sql, values, [&](const Row &row) { found.append({row.number(0), row.json(1).toObject()}); });
    return found;
}

} // namespace

void CampaignFile::create(const QString &path, const QJsonObject &state) {
    createFile(path, [&](const QString &scratch) {
        Database database(scratch);
        createSchema(database);
        database.run(writeRecord, {stateKey().shelf, stateKey().id, 0, QJsonValue(state)});
    });
}

CampaignFile::CampaignFile(const QString &path) : m_database(openDatabase(path)) {}

CampaignFile::~CampaignFile() = default;

void CampaignFile::transaction(const std::function<void()> &work) {
    m_database->transaction(work);
}

void CampaignFile::copyTo(const QString &path) const {
    createFile(path, [this](const QString &scratch) { m_database->copyTo(scratch); });
}

QJsonValue CampaignFile::record(const RecordKey &key) const {
    QJsonValue value = QJsonValue::Undefined;
    m_database->each("SELECT value FROM records WHERE shelf = ? AND id = ?", {key.shelf, key.id},
                     [&](const Row &row) { value = row.json(0); });
    return value;
}

void CampaignFile::setRecord(const RecordKey &key, const QJsonValue &value) {
    if (value.isUndefined())
        m_database->run("DELETE FROM records WHERE shelf = ? AND id = ?", {key.shelf, key.id});
    else
        m_database->run(writeRecord, {key.shelf, key.id, value["scene"].toInteger(), value});
}

qint64 CampaignFile::lastRecordId(const QString &shelf) const {
    return m_database->number("SELECT max(id) FROM records WHERE shelf = ?", {shelf});
}

QList<Record> CampaignFile::records(const QString &shelf, Page page) const {
    return readRecords(*m_database, "SELECT id, value FROM records WHERE shelf = ? AND id < ? ORDER BY id DESC LIMIT ?",
                       {shelf, page.before, page.size});
}

QList<Record> CampaignFile::recordsInScene(const QString &shelf, int scene, Page page) const {
    return readRecords(*m_database,
                       "SELECT id, value FROM records INDEXED BY records_by_scene "
                       "WHERE shelf = ? AND scene = ? AND id < ? ORDER BY id DESC LIMIT ?",
                       {shelf, scene, page.before, page.size});
}

void CampaignFile::append(Entry &entry) {
    entry.id = m_database->insert("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                                  {entry.at.toUTC().toString(Qt::ISODate), entry.action, entry.seat,
                                   keyOf(entry.standing), QJsonValue(json::write(entry.lines)),
                                   QJsonValue(rollsToJson(entry.rolls)), QJsonValue(changesToJson(entry.changes))});
    // Undone rolls stay counted: leaving out the ones that a table took back would skew the rest.
    for (const Roll &roll : std::as_const(entry.rolls))
        for (int face = 1; face <= roll.sides; ++face)
            if (const qint64 count = roll.faces.count(face); count > 0)
                m_database->run("INSERT INTO faces VALUES (?, ?, ?, ?, ?) "
                                "ON CONFLICT DO UPDATE SET count = count + excluded.count",
                                {roll.seat, roll.sides, qint64{roll.typed}, face, count});
}

void CampaignFile::setStanding(qint64 entry, Standing standing) {
    m_database->run("UPDATE entries SET standing = ? WHERE id = ?", {keyOf(standing), entry});
}

void CampaignFile::dropUndone() {
    m_database->run("UPDATE entries SET standing = 'dropped' WHERE standing = 'undone'");
}

Entry CampaignFile::entryFrom(const Row &row) const {
    Entry entry{row.number(0), QDateTime::fromString(row.text(1), Qt::ISODate), row.text(2), row.smallNumber(3),
                json::as<Standing>(row.text(4), "standing")};
    for (const auto &value : row.json(5).toArray())
        entry.lines.append(line(value));
    entry.rolls = rollsFromJson(row.json(6).toArray());
    return entry;
}

std::optional<Entry> CampaignFile::firstEntry(const char *sql) const {
    std::optional<Entry> entry;
    m_database->each(sql, {}, [&](const Row &row) {
        entry.emplace(entryFrom(row)).changes = changesFromJson(row.json(7).toArray());
    });
    return entry;
}

std::optional<Entry> CampaignFile::nextToUndo() const {
    return firstEntry("SELECT * FROM entries WHERE standing = 'done' ORDER BY id DESC LIMIT 1");
}

std::optional<Entry> CampaignFile::nextToRedo() const {
    return firstEntry("SELECT * FROM entries WHERE standing = 'undone' ORDER BY id LIMIT 1");
}

QList<Entry> CampaignFile::history(Page page) const {
    QList<Entry> entries;
    m_database->each("SELECT * FROM entries WHERE id < ? ORDER BY id DESC LIMIT ?", {page.before, page.size},
                     [&](const Row &row) { entries.append(entryFrom(row)); });
    return entries;
}

QList<FaceTally> CampaignFile::faceTallies() const {
    QList<FaceTally> tallies;
    m_database->each("SELECT * FROM faces ORDER BY seat, sides, typed", {}, [&](const Row &row) {
        const FaceTally of{row.smallNumber(0), row.smallNumber(1), row.number(2) != 0};
        const auto key = [](const FaceTally &tally) { return std::tuple(tally.seat, tally.sides, tally.typed); };
        if (tallies.isEmpty() || key(tallies.constLast()) != key(of))
            tallies.emplace_back(of).counts.resize(std::clamp(of.sides, 1, limits::sides));
        QList<qint64> &counts = tallies.last().counts;
        counts[std::clamp<qint64>(row.number(3), 1, counts.size()) - 1] = row.number(4);
    });
    return tallies;
}

int CampaignFile::addProse(const QString &text) {
    return static_cast<int>(m_database->insert("INSERT INTO prose VALUES (NULL, ?)", {text}));
}

Line CampaignFile::line(const QJsonValue &value) const {
    auto stored = json::as<Line>(value, "line");
    if (stored.proseId != 0)
        stored.prose = m_database->text("SELECT text FROM prose WHERE id = ?", {stored.proseId});
    return stored;
}

QString CampaignFile::draft(const QString &key) const {
    return m_database->text("SELECT text FROM drafts WHERE key = ?", {key});
}

void CampaignFile::setDraft(const QString &key, const QString &text) {
    if (text.isEmpty())
        m_database->run("DELETE FROM drafts WHERE key = ?", {key});
    else
        m_database->run("INSERT OR REPLACE INTO drafts VALUES (?, ?)", {key, text});
}

} // namespace glovebox
