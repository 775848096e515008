#include "core/storage/schema.h"

#include "core/storage/backups.h"
#include "core/storage/database.h"
#include "core/storage/file_failure.h"
#include "core/storage/new_file.h"

#include <QFileInfo>
#include <QtEndian>

namespace glovebox {
namespace {

constexpr int applicationId = 0x476C6278; // "Glbx"

constexpr const char *firstSchema = R"sql(
    CREATE TABLE state (step INTEGER PRIMARY KEY, value TEXT NOT NULL);

    CREATE TABLE records (
        shelf TEXT NOT NULL,
        id INTEGER NOT NULL,
        place INTEGER NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (shelf, id)
    );
    CREATE INDEX records_by_place ON records (place);

    CREATE TABLE entries (
        id INTEGER PRIMARY KEY,
        at TEXT NOT NULL,
        action TEXT NOT NULL,
        seat INTEGER NOT NULL,
        standing TEXT NOT NULL,
        lines TEXT NOT NULL,
        rolls TEXT NOT NULL,
        changes TEXT NOT NULL
    );
    CREATE INDEX entries_by_standing ON entries (standing, id);

    CREATE TABLE prose (id INTEGER PRIMARY KEY, note INTEGER NOT NULL, text TEXT NOT NULL, mentions TEXT NOT NULL);
    CREATE TABLE pictures (id INTEGER PRIMARY KEY, note INTEGER NOT NULL, data BLOB NOT NULL);
    CREATE TABLE drafts (key TEXT PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE faces (
        seat INTEGER, sides INTEGER, typed INTEGER, face INTEGER, count INTEGER NOT NULL,
        PRIMARY KEY (seat, sides, typed, face)
    ) WITHOUT ROWID;

    CREATE VIRTUAL TABLE search USING fts5 (words, tokenize = 'ascii', prefix = '1 2 3', columnsize = 0);
    CREATE TABLE tags (tag TEXT, place INTEGER, PRIMARY KEY (tag, place)) WITHOUT ROWID;
    CREATE INDEX tags_by_place ON tags (place);
)sql";

qsizetype versionOf(Database &database) {
    return database.number("PRAGMA user_version");
}

void makeDurable(Database &database) {
    // The rollback journal keeps a copy of an open file whole, which a write-ahead log would not.
    database.script("PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
}

void migrate(Database &database, const Migrations &migrations) {
    try {
        database.transaction([&] {
            for (const QString &step : migrations.mid(versionOf(database)))
                database.script(step);
            database.script(QString("PRAGMA application_id = %1; PRAGMA user_version = %2")
                                .arg(applicationId)
                                .arg(migrations.size()));
        });
    } catch (const DiskFull &) {
        throw;
    } catch (const FileFailure &failure) {
        throw FileFailure(
            Text::tr("This campaign can't be brought up to date, and was left as it was. %1").arg(failure.reason));
    }
}

std::unique_ptr<Database> openAnyVersion(const QString &path, const Migrations &migrations) {
    const QFileInfo file(path);
    if (!file.isFile())
        throw FileFailure(Text::tr("There is no file “%1”.").arg(path));
    if (file.size() == 0)
        throw FileFailure(Text::tr("This file is empty, so it is not a Glovebox campaign."));
    auto database = std::make_unique<Database>(path);
    if (!hasCampaignHeader(*database))
        throw FileFailure(Text::tr("This file is not a Glovebox campaign."));
    // The first read also recovers from a crash.
    const qsizetype version = versionOf(*database);
    if (version > migrations.size())
        throw FileFailure(Text::tr("This campaign was saved by a newer Glovebox. Update Glovebox to open it."));
    // SQLite notices a missing page, but not a part of one.
    if (version < 1 || QFileInfo(path).size() % database->number("PRAGMA page_size") != 0)
        throw DamagedFile();
    makeDurable(*database);
    return database;
}

} // namespace

const Migrations &ourMigrations() {
    static const Migrations migrations{firstSchema};
    return migrations;
}

bool hasCampaignHeader(const Database &database) {
    constexpr int idOffset = 68;
    const QByteArray header = database.header();
    return !header.isEmpty() && qFromBigEndian<qint32>(header.constData() + idOffset) == applicationId;
}

void createSchema(Database &database) {
    makeDurable(database);
    migrate(database, ourMigrations());
}

std::unique_ptr<Database> openCampaignDatabase(const QString &path, const Migrations &migrations) {
    std::unique_ptr<Database> database = openAnyVersion(path, migrations);
    if (versionOf(*database) == migrations.size())
        return database;
    auto copy = std::make_unique<Database>();
    database->copyTo(*copy, [] {});
    makeDurable(*copy);
    migrate(*copy, migrations);
    return copy;
}

std::unique_ptr<Database> upgradeCampaignDatabase(const QString &path, const Migrations &migrations) {
    std::unique_ptr<Database> database = openAnyVersion(path, migrations);
    if (versionOf(*database) == migrations.size())
        return database;
    const auto copyChecked = [&](const QString &scratch) {
        Database copy(scratch);
        database->copyTo(copy, [] {});
        checkPages(copy);
    };
    backups::add(path, {}, [&](const QString &file) { createFile(file, copyChecked); }, true);
    migrate(*database, migrations);
    return database;
}

void checkPages(Database &database) {
    if (const QString verdict = database.text("PRAGMA integrity_check(1)"); verdict != "ok")
        throw DamagedFile(verdict.section('\n', -1));
}

} // namespace glovebox
