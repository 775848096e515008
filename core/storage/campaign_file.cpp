#include "core/storage/campaign_file.h"

#include "core/storage/database.h"
#include "core/storage/new_file.h"
#include "core/storage/schema.h"

#include <QFileInfo>

namespace glovebox {
namespace {

constexpr int mostStateSteps = 20;

Record recordFrom(const Row &row) {
    return {{row.text(0), row.number(1)}, row.json(3).toObject()};
}

QList<Record> readRecords(Database &database, const char *sql, Database::Values values) {
    QList<Record> found;
    database.each(sql, values, [&](const Row &row) { found.append(recordFrom(row)); });
    return found;
}

} // namespace

void CampaignFile::create(const QString &path, const Filler &write) {
    createFile(path, [&](const QString &scratch) { fill(scratch, write); });
}

void CampaignFile::fill(const QString &path, const Filler &write) {
    auto database = std::make_unique<Database>(path);
    // An import writes all over its indexes, which outgrow the usual 2 MB.
    database->script("PRAGMA cache_size = -32768");
    createSchema(*database);
    CampaignFile file(std::move(database));
    file.transaction([&] { write(file); });
}

bool CampaignFile::isCampaign(const QString &path) {
    const QFileInfo file(path);
    return file.isFile() && file.isReadable() && hasCampaignHeader(Database(path));
}

std::unique_ptr<CampaignFile> CampaignFile::snapshot(const QString &path, const std::function<void()> &between) {
    auto copy = std::make_unique<Database>();
    openCampaignDatabase(path)->copyTo(*copy, between);
    return std::make_unique<CampaignFile>(std::move(copy));
}

CampaignFile::CampaignFile(const QString &path, Role role)
    : CampaignFile(role == Role::Writer ? upgradeCampaignDatabase(path) : openCampaignDatabase(path)) {}

CampaignFile::CampaignFile(std::unique_ptr<Database> database)
    : m_database(std::move(database)), m_keepsakes(*m_database), m_history(*m_database, m_keepsakes),
      m_index(*m_database) {}

CampaignFile::~CampaignFile() = default;

void CampaignFile::transaction(const std::function<void()> &work) {
    m_database->transaction(work);
}

void CampaignFile::copyTo(const QString &path, const std::function<void()> &between,
                          const std::function<void(const QString &)> &finish) const {
    createFile(path, [&](const QString &scratch) {
        m_database->copyTo(*std::make_unique<Database>(scratch), between);
        finish(scratch);
    });
}

bool CampaignFile::hasMoved() const {
    return m_database->hasMoved();
}

qint64 CampaignFile::outsideWrites() const {
    return m_database->number("PRAGMA data_version");
}

void CampaignFile::checkPages() {
    glovebox::checkPages(*m_database);
    m_database->run("INSERT INTO search (search) VALUES ('integrity-check')");
}

CampaignFile::State CampaignFile::state() const {
    State state;
    m_database->each("SELECT step, value FROM state ORDER BY step", {}, [&](const Row &row) {
        if (row.number(0) == 0)
            state.whole = row.json(1).toObject();
        else
            state.since += changesFromJson(row.json(1).toArray());
    });
    return state;
}

void CampaignFile::setState(const QJsonObject &state) {
    m_database->run("DELETE FROM state");
    m_database->run("INSERT INTO state VALUES (0, ?)", {QJsonValue(state)});
}

void CampaignFile::changeState(const QList<Change> &changes, const std::function<QJsonObject()> &whole) {
    if (changes.isEmpty())
        return;
    const qint64 step = m_database->number("SELECT max(step) FROM state") + 1;
    if (step > mostStateSteps)
        return setState(whole());
    // These only ever lead forward.
    QList<Change> forward = changes;
    for (Change &change : forward)
        change.before = QJsonValue::Undefined;
    m_database->run("INSERT INTO state VALUES (?, ?)", {step, QJsonValue(changesToJson(forward))});
}

QJsonValue CampaignFile::record(const RecordKey &key) const {
    const QList<Record> found =
        readRecords(*m_database, "SELECT * FROM records WHERE shelf = ? AND id = ?", {key.shelf, key.id});
    return found.isEmpty() ? QJsonValue(QJsonValue::Undefined) : found.first().value;
}

QList<Record> CampaignFile::records(const QString &shelf, Page page) const {
    return readRecords(*m_database, "SELECT * FROM records WHERE shelf = ? AND id < ? ORDER BY id DESC LIMIT ?",
                       {shelf, page.before, page.size});
}

QList<Record> CampaignFile::storyBetween(qint64 from, qint64 to, int count) const {
    // Records that are no part of the story are at place 0.
    return readRecords(*m_database,
                       from < to ? "SELECT * FROM records WHERE place > ?1 AND place < ?2 ORDER BY place LIMIT ?3"
                                 : "SELECT * FROM records WHERE place < ?1 AND place > ?2 ORDER BY place DESC LIMIT ?3",
                       {std::max<qint64>(from, 0), std::max<qint64>(to, 0), count});
}

void CampaignFile::forEachRecord(const std::function<void(const Record &)> &visit) const {
    m_database->each("SELECT * FROM records ORDER BY shelf, id", {}, [&](const Row &row) { visit(recordFrom(row)); });
}

void CampaignFile::setRecord(const RecordKey &key, const QJsonValue &value) {
    if (value.isUndefined())
        m_database->run("DELETE FROM records WHERE shelf = ? AND id = ?", {key.shelf, key.id});
    else
        m_database->run("INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET place = excluded.place, "
                        "value = excluded.value",
                        {key.shelf, key.id, story::placeOf(value), value});
}

QString CampaignFile::draft(const QString &key) const {
    return m_database->text("SELECT text FROM drafts WHERE key = ?", {key});
}

QMap<QString, QString> CampaignFile::drafts() const {
    QMap<QString, QString> all;
    m_database->each("SELECT key, text FROM drafts", {}, [&](const Row &row) { all.insert(row.text(0), row.text(1)); });
    return all;
}

void CampaignFile::setDraft(const QString &key, const QString &text) {
    if (text.isEmpty())
        m_database->run("DELETE FROM drafts WHERE key = ?", {key});
    else
        m_database->run("INSERT OR REPLACE INTO drafts VALUES (?, ?)", {key, text});
}

} // namespace glovebox
