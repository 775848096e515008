#include "core/storage/campaign_file.h"

#include "core/storage/database.h"
#include "core/storage/new_file.h"
#include "core/storage/schema.h"

#include <QFileInfo>
#include <QtEndian>

namespace glovebox {
namespace {

std::unique_ptr<Database> openDatabase(const QString &path) {
    const QFileInfo file(path);
    require(file.isFile(), Text::tr("There is no file “%1”.").arg(path));
    require(file.size() > 0, Text::tr("This file is empty, so it is not a Glovebox campaign."));
    auto database = std::make_unique<Database>(path);
    openSchema(*database);
    return database;
}

Record recordFrom(const Row &row) {
    return {{row.text(0), row.number(1)}, row.json(3).toObject()};
}

QList<Record> readRecords(Database &database, const char *sql, Database::Values values) {
    QList<Record> found;
    database.each(sql, values, [&](const Row &row) { found.append(recordFrom(row)); });
    return found;
}

} // namespace

void CampaignFile::create(const QString &path, const std::function<void(CampaignFile &)> &fill) {
    createFile(path, [&](const QString &scratch) {
        createSchema(*std::make_unique<Database>(scratch));
        CampaignFile file(scratch);
        file.transaction([&] { fill(file); });
    });
}

bool CampaignFile::isCampaign(const QString &path) {
    constexpr int idOffset = 68;
    QFile file(path);
    const QByteArray header =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(idOffset + 4) : QByteArray();
    return header.size() == idOffset + 4 && qFromBigEndian<qint32>(header.constData() + idOffset) == applicationId;
}

CampaignFile::CampaignFile(const QString &path)
    : m_database(openDatabase(path)), m_keepsakes(*m_database), m_history(*m_database, m_keepsakes),
      m_index(*m_database) {}

CampaignFile::~CampaignFile() = default;

void CampaignFile::transaction(const std::function<void()> &work) {
    m_database->transaction(work);
}

void CampaignFile::copyTo(const QString &path, const std::function<void()> &between) const {
    createFile(path, [&](const QString &scratch) { m_database->copyTo(scratch, between); });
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
