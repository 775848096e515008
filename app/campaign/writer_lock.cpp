#include "app/campaign/writer_lock.h"

#include "core/refusal.h"

#include <QDir>
#include <QFileInfo>

namespace glovebox {
namespace {

QString lockPathFor(const QString &campaignPath) {
    const QFileInfo file(QFileInfo(campaignPath).canonicalFilePath());
    return file.dir().filePath('.' + file.fileName() + ".lock");
}

} // namespace

WriterLock::WriterLock(const QString &campaignPath) : m_lock(lockPathFor(campaignPath)) {
    // Age proves nothing about a lock: it is stale only once its process has gone.
    m_lock.setStaleLockTime(0);
    // Where no lock can be made the folder is read-only, and so nobody can write.
    require(m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError,
            Text::tr("This campaign is open in another Glovebox. Close it there first."));
}

} // namespace glovebox
