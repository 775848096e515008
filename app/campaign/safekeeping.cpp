#include "app/campaign/safekeeping.h"

#include "app/campaign/checking.h"
#include "app/campaign/writer_lock.h"
#include "core/storage/new_file.h"

#include <QDir>
#include <QScopeGuard>

namespace glovebox {
namespace {

void copyChecked(const CampaignFile &file, const QString &to, const Progress &progress) {
    file.copyTo(
        to, [&] { progress(0); },
        [&](const QString &scratch) { checkCampaign(*std::make_unique<CampaignFile>(scratch), progress); });
}

bool endsAlike(const Backup &backup, const CampaignFile &file) {
    try {
        return CampaignFile(backup.file).history().latest() == file.history().latest();
    } catch (const Refusal &) {
        return false;
    }
}

} // namespace

Backup backUp(const QString &campaign, const Progress &progress) {
    const CampaignFile file(campaign);
    const QList<Backup> earlier = backups::of(campaign);
    if (!earlier.isEmpty() && !earlier.constFirst().beforeUpdate && endsAlike(earlier.constFirst(), file))
        return earlier.constFirst();
    return backups::add(campaign, file.history().began(), [&](const QString &to) { copyChecked(file, to, progress); });
}

std::optional<Backup> latestGoodBackup(const QString &campaign) {
    for (const Backup &backup : backups::of(campaign)) {
        try {
            checkCampaign(*CampaignFile::snapshot(backup.file), unheard);
            return backup;
        } catch (const Refusal &) {
            continue;
        }
    }
    return {};
}

QString restoreBackup(const QString &backup, const QString &campaign, const Progress &progress) {
    const WriterLock lock(campaign);
    const QFileInfo file(campaign);
    const QString name = Text::tr("%1 (replaced %2)")
                             .arg(file.completeBaseName(), QDateTime::currentDateTime().toString("yyyy-MM-dd HHmmss"));
    QString kept = file.dir().filePath(name + '.' + CampaignFile::suffix);
    require(!file.isDir(), Text::tr("There is no file “%1”.").arg(campaign));
    if (!file.exists()) {
        copyChecked(CampaignFile(backup), campaign, progress);
        return {};
    }
    // The copy is whole before the campaign is touched, and then the two change places.
    const QString restored = kept + ".new";
    copyChecked(CampaignFile(backup), restored, progress);
    const auto discard = qScopeGuard([&] { QFile::remove(restored); });
    moveFile(campaign, kept);
    moveFile(restored, campaign);
    return kept;
}

} // namespace glovebox
