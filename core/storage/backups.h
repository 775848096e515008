#pragma once

#include <QDateTime>
#include <QList>

#include <functional>

namespace glovebox {

/// A dated copy of a campaign in the user's data folder.
struct Backup {
    QString file;
    QString campaign; ///< Where the campaign was when this was made.
    QDateTime at;
    bool beforeUpdate = false; ///< Made before a migration, and so never thinned out.
};

namespace backups {

QString folder();
bool isBackup(const QString &path);

/// Newest first.
QList<Backup> all();
/// Those of every campaign that has been at this path, newest first.
QList<Backup> of(const QString &campaign);

/// Has `write` make the new file that it is given, and only then thins out the older ones. `began` is when the
/// campaign's history starts: it tells apart campaigns that had one path in turn, so neither thins out the other.
Backup add(const QString &campaign, const QDateTime &began, const std::function<void(const QString &file)> &write,
           bool beforeUpdate = false);

/// Which of these moments, newest first, are worth keeping: the last few, and the last of several hours, days, weeks
/// and months and of every year. Only periods with a backup count, so a long break or a wrong clock costs none.
QList<bool> worthKeeping(const QList<QDateTime> &moments);

} // namespace backups
} // namespace glovebox
