#include "core/storage/schema.h"

#include "core/refusal.h"
#include "core/storage/database.h"

#include <array>

namespace glovebox {
namespace {

// A file's user_version is the number of these that it has taken.
constexpr std::array migrations{R"sql(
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
)sql"};

void migrate(Database &database, std::size_t from) {
    // The rollback journal keeps a copy of an open file whole, which a write-ahead log would not.
    database.script("PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    if (from == migrations.size())
        return;
    database.transaction([&] {
        for (std::size_t step = from; step < migrations.size(); ++step)
            database.script(migrations.at(step));
        database.script(
            QString("PRAGMA application_id = %1; PRAGMA user_version = %2").arg(applicationId).arg(migrations.size()));
    });
}

} // namespace

void createSchema(Database &database) {
    migrate(database, 0);
}

void openSchema(Database &database) {
    require(database.number("PRAGMA application_id") == applicationId,
            Text::tr("This file is not a Glovebox campaign."));
    const auto version = static_cast<std::size_t>(database.number("PRAGMA user_version"));
    require(version <= migrations.size(),
            Text::tr("This campaign was saved by a newer Glovebox. Update Glovebox to open it."));
    migrate(database, version);
}

} // namespace glovebox
