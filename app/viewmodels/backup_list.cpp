#include "app/viewmodels/backup_list.h"

#include "app/campaign/campaign.h"
#include "core/storage/backups.h"

#include <QFileInfo>

namespace glovebox {

QJsonArray BackupList::campaigns() {
    QJsonArray list;
    QSet<QString> seen;
    for (const Backup &backup : backups::all()) {
        if (!seen.contains(backup.campaign))
            list.append(QJsonObject{{"id", backup.campaign}, {"name", QFileInfo(backup.campaign).completeBaseName()}});
        seen.insert(backup.campaign);
    }
    return list;
}

QJsonArray BackupList::of(const QString &campaign) {
    QJsonArray list;
    for (const Backup &backup : backups::of(campaign)) {
        try {
            const CampaignFile file(backup.file);
            const Position position = Campaign::read(file);
            const std::optional<Entry> latest = file.history().nextToUndo();
            const QDateTime at = backup.at.toLocalTime();
            list.append(QJsonObject{{"id", backup.file},
                                    {"campaign", backup.campaign},
                                    {"when", tr("%1, %2").arg(QLocale().toString(at.date(), Text::tr("d MMMM yyyy")),
                                                              QLocale().toString(at.time(), QLocale::ShortFormat))},
                                    {"scenes", position.table().bookkeeping.lastScene},
                                    {"latest", latest ? position.narrator().summary(latest->lines.value(0)) : ""},
                                    {"beforeUpdate", backup.beforeUpdate}});
        } catch (const Refusal &) {
            continue;
        }
    }
    return list;
}

QUrl BackupList::folder() {
    return QUrl::fromLocalFile(backups::folder());
}

} // namespace glovebox
