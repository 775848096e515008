#include "core/storage/backups.h"

#include "core/storage/new_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace glovebox::backups {
namespace {

// ISO 8601 without the colons, which some systems forbid in a name.
constexpr const char *momentFormat = "yyyy-MM-dd'T'HHmmss.zzzt";
constexpr const char *updateMark = "before update";

/// One name for a file however it is reached, which it keeps once it is gone.
QString fullPath(const QString &campaign) {
    const QFileInfo file(campaign);
    const QString folder = file.dir().canonicalPath();
    return file.exists() ? file.canonicalFilePath()
                         : QDir(folder.isEmpty() ? file.absolutePath() : folder).filePath(file.fileName());
}

QString digest(const QString &text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(10);
}

QSettings labelOf(const QDir &shelf) {
    return {shelf.filePath("campaign.ini"), QSettings::IniFormat};
}

/// `shelves` matches the names of the folders to look in.
QList<Backup> backupsIn(const QString &shelves) {
    QList<Backup> found;
    for (const QFileInfo &shelf : QDir(folder()).entryInfoList({shelves}, QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString campaign = labelOf(shelf.filePath()).value("path").toString();
        for (const QFileInfo &file : QDir(shelf.filePath()).entryInfoList({"*.glovebox"}, QDir::Files)) {
            const QString name = file.completeBaseName();
            const QDateTime at = QDateTime::fromString(name.section(' ', 0, 0), momentFormat);
            if (at.isValid())
                found.append({file.filePath(), campaign, at.toUTC(), name.endsWith(updateMark)});
        }
    }
    std::ranges::sort(found, [](const Backup &a, const Backup &b) { return a.at > b.at; });
    return found;
}

void thin(QList<Backup> ofOneCampaign) {
    ofOneCampaign.removeIf([](const Backup &backup) { return backup.beforeUpdate; });
    QList<QDateTime> moments;
    for (const Backup &backup : std::as_const(ofOneCampaign))
        moments.append(backup.at.toLocalTime());
    const QList<bool> kept = worthKeeping(moments);
    for (qsizetype index = 0; index < kept.size(); ++index)
        if (!kept[index])
            QFile::remove(ofOneCampaign[index].file);
}

} // namespace

QString folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/backups";
}

bool isBackup(const QString &path) {
    return path.endsWith(".glovebox") && fullPath(path).startsWith(fullPath(folder()) + '/');
}

QList<Backup> all() {
    return backupsIn("*");
}

QList<Backup> of(const QString &campaign) {
    return backupsIn(digest(fullPath(campaign)) + '*');
}

Backup add(const QString &campaign, const QDateTime &began, const std::function<void(const QString &)> &write,
           bool beforeUpdate) {
    const QString path = fullPath(campaign);
    const QString key = digest(path) + '-' + digest(QString::number(began.toSecsSinceEpoch()));
    const QDir shelf(folder() + '/' + key + ' ' + QFileInfo(path).completeBaseName().left(40).trimmed());
    makeFolder(shelf.path());
    labelOf(shelf).setValue("path", path);
    removeAbandonedScratch(shelf.path());

    QDateTime at = QDateTime::currentDateTimeUtc();
    // The latest state must sort as the newest, even if the clock has been put back.
    if (const QList<Backup> earlier = backupsIn(key + '*'); !earlier.isEmpty())
        at = std::max(at, earlier.constFirst().at.addMSecs(1));
    const QString name = at.toString(momentFormat) + (beforeUpdate ? QString(' ') + updateMark : QString());
    Backup made{shelf.filePath(name + ".glovebox"), path, at, beforeUpdate};
    write(made.file);
    thin(backupsIn(key + '*'));
    return made;
}

QList<bool> worthKeeping(const QList<QDateTime> &moments) {
    QList<bool> kept(moments.size(), false);
    const auto keepLastOfEach = [&](qsizetype periods, qint64 (*periodOf)(const QDateTime &)) {
        for (qsizetype index = 0; index < moments.size() && periods > 0; ++index) {
            if (index == 0 || periodOf(moments[index]) != periodOf(moments[index - 1])) {
                kept[index] = true;
                --periods;
            }
        }
    };
    keepLastOfEach(4, [](const QDateTime &at) { return at.toMSecsSinceEpoch(); });
    keepLastOfEach(4, [](const QDateTime &at) { return at.toSecsSinceEpoch() / 3600; });
    keepLastOfEach(5, [](const QDateTime &at) { return at.date().toJulianDay(); });
    keepLastOfEach(6, [](const QDateTime &at) { return at.date().toJulianDay() / 7; });
    keepLastOfEach(8, [](const QDateTime &at) { return qint64{at.date().year()} * 12 + at.date().month(); });
    keepLastOfEach(moments.size(), [](const QDateTime &at) { return qint64{at.date().year()}; });
    return kept;
}

} // namespace glovebox::backups
