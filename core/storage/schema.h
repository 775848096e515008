#pragma once

#include <QStringList>

#include <memory>

namespace glovebox {

class Database;

/// The SQL that takes a file from each version to the next. Its `user_version` counts those that it has taken.
using Migrations = QStringList;
const Migrations &ourMigrations();

bool hasCampaignHeader(const Database &database);

/// Makes an empty database a campaign file, by the same migrations that an old file takes.
void createSchema(Database &database);

/// Refuses, untouched, a file that is missing, empty, foreign, cut off or from a newer Glovebox. An older one is read
/// through a private copy that is brought up to date.
std::unique_ptr<Database> openCampaignDatabase(const QString &path, const Migrations &migrations = ourMigrations());

/// Brings an older file itself up to date, for its writer: after a backup, and wholly or not at all.
std::unique_ptr<Database> upgradeCampaignDatabase(const QString &path, const Migrations &migrations = ourMigrations());

/// Has SQLite read every page and index, and throws DamagedFile if one is wrong.
void checkPages(Database &database);

} // namespace glovebox
