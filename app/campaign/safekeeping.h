#pragma once

#include "app/campaign/progress.h"
#include "core/storage/backups.h"

namespace glovebox {

/// Copies a campaign among its backups, unless the newest already holds all of its history, and gives that backup.
/// The copy is checked before it counts, so a damaged file throws DamagedFile and displaces nothing.
Backup backUp(const QString &campaign, const Progress &progress);

/// The newest backup for this path that passes the check.
std::optional<Backup> latestGoodBackup(const QString &campaign);

/// Puts a checked copy of a backup at `campaign`. A file that was there is kept beside it, and its new path returned.
QString restoreBackup(const QString &backup, const QString &campaign, const Progress &progress);

} // namespace glovebox
