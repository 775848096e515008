#include "core/storage/new_file.h"

#include "core/refusal.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

namespace glovebox {
namespace {

constexpr const char *scratchPrefix = ".glovebox-";

QString journalOf(const QString &database) {
    return database + "-journal";
}

Refusal cannotMake(const QString &path, const QFile &failed) {
    return Refusal(Text::tr("“%1” can't be made: %2.").arg(path, failed.errorString()));
}

void requireFree(const QString &path) {
    require(!QFileInfo::exists(path), Text::tr("“%1” already exists, and Glovebox never replaces it.").arg(path));
}

} // namespace

void createFile(const QString &path, const std::function<void(const QString &)> &fill) {
    requireFree(path);
    QFile scratch(QFileInfo(path).dir().filePath(scratchPrefix + QUuid::createUuid().toString(QUuid::Id128)));
    if (!scratch.open(QIODevice::NewOnly))
        throw cannotMake(path, scratch);
    scratch.close();
    const auto discard = qScopeGuard([&] {
        scratch.remove();
        QFile::remove(journalOf(scratch.fileName()));
    });
    fill(scratch.fileName());
    moveFile(scratch.fileName(), path);
}

void moveFile(const QString &from, const QString &to) {
    requireFree(to);
    // SQLite would play another file's journal back into this one.
    QFile::remove(journalOf(to));
    if (QFile file(from); !file.rename(to))
        throw cannotMake(to, file);
    QFile::rename(journalOf(from), journalOf(to));
}

void makeFolder(const QString &path) {
    require(QDir().mkpath(path), Text::tr("The folder “%1” can't be made.").arg(path));
}

void removeAbandonedScratch(const QString &folder) {
    const QDateTime longAgo = QDateTime::currentDateTimeUtc().addDays(-1);
    for (const QFileInfo &file : QDir(folder).entryInfoList({QString(scratchPrefix) + '*'}, QDir::Files | QDir::Hidden))
        if (file.lastModified() < longAgo)
            QFile::remove(file.filePath());
}

} // namespace glovebox
