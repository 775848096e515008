#include "app/campaign/writer_lock.h"

#include "core/refusal.h"
#include "core/storage/backups.h"

#include <QDir>
#include <QFileInfo>

namespace glovebox {
namespace {

QString lockPathFor(const QString &campaignPath) {
    const QFileInfo given(campaignPath);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : campaignPath);
    return file.dir().filePath('.' + file.fileName() + ".lock");
}

} // namespace

WriterLock::WriterLock(const QString &campaignPath) : m_lock(lockPathFor(campaignPath)) {
    require(!backups::isBackup(campaignPath),
            Text::tr("This file is a backup, and Glovebox thins those out. Restore it, or copy it elsewhere first."));
    // Where no lock can be made the folder is read-only or full, and so nobody can write.
    const auto take = [this] { return m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError; };
    // A lock may name another computer, or be empty after a kill. Only the system knows whether it is still held, and
    // while it is, Qt can't remove it.
    m_lock.setStaleLockTime(0);
    require(take() || (m_lock.removeStaleLockFile() && take()),
            Text::tr("This campaign is open in another Glovebox. Close it there first."));
}

} // namespace glovebox
