#include "app/viewmodels/library.h"

#include "app/campaign/script.h"
#include "core/games/registry.h"
#include "core/model/typed_text.h"
#include "core/storage/new_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace glovebox {
namespace {

constexpr int mostRecent = 30;

QDir campaignFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Glovebox"};
}

QDir workshopFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/workshop"};
}

QJsonObject summaryOf(const QFileInfo &file) {
    QJsonObject summary{{"id", file.absoluteFilePath()},
                        {"title", file.completeBaseName()},
                        {"when", QLocale().toString(file.lastModified().date(), Text::tr("d MMMM yyyy"))},
                        {"players", QJsonArray()},
                        {"problem", ""}};
    try {
        const Position position = Campaign::read(CampaignFile(file.absoluteFilePath()));
        QList<Seat> seats = position.table().seats;
        seats.removeIf([](const Seat &seat) { return seat.presence == Presence::Left; });
        summary["title"] = position.title();
        summary["game"] = position.game().title;
        summary["players"] = json::write(seats);
        summary["ended"] = position.table().ended;
        summary["scenes"] = position.table().bookkeeping.lastScene;
    } catch (const Refusal &refusal) {
        summary["problem"] = refusal.reason;
    }
    return summary;
}

void retitle(const QString &path, const QString &title) {
    Campaign(path).playOrThrow({{"do", "rename-campaign"}, {"title", title}});
}

} // namespace

QString Library::fileStem(const QString &title) {
    static const QRegularExpression illegal(R"([<>:"/\\|?*\x00-\x1f]|^\.+)");
    const QString stem = excerpt(QString(title).replace(illegal, " "));
    return stem.isEmpty() ? Text::tr("Campaign") : stem;
}

QString Library::freePath(const QString &title) {
    const QDir folder = campaignFolder();
    makeFolder(folder.path());
    for (int number = 1;; ++number) {
        QString path = folder.filePath(fileStem(title) + (number > 1 ? ' ' + QString::number(number) : QString()) +
                                       '.' + CampaignFile::suffix);
        if (!QFileInfo::exists(path))
            return path;
    }
}

QVariantList Library::gameList() {
    QVariantList list;
    for (const Game *game : games())
        list.append(QJsonObject{{"id", game->key},
                                {"title", game->title},
                                {"author", game->author},
                                {"pitch", Text::tr(game->pitch)},
                                {"hasGm", game->hasGm},
                                {"fewestPlayers", game->fewestPlayers},
                                {"mostPlayers", game->mostPlayers}});
    return list;
}

QVariantList Library::recent() {
    QStringList paths = QSettings().value("recent").toStringList();
    for (const QFileInfo &file :
         campaignFolder().entryInfoList({QString("*.") + CampaignFile::suffix}, QDir::Files, QDir::Time))
        paths.append(file.absoluteFilePath());
    paths.removeDuplicates();
    QVariantList list;
    for (const QString &path : std::as_const(paths))
        if (list.size() < mostRecent && QFileInfo::exists(path))
            list.append(summaryOf(QFileInfo(path)));
    return list;
}

QString Library::folder() {
    return campaignFolder().exists() ? campaignFolder().path() : QDir::homePath();
}

bool Library::attempt(const std::function<void()> &work) {
    try {
        work();
        emit recentChanged();
        return true;
    } catch (const Refusal &refusal) {
        emit refused(refusal.reason);
        return false;
    }
}

QString Library::make(const QString &title, const std::function<void(const QString &)> &write) {
    QString path;
    return attempt([&] { write(path = freePath(title)); }) ? path : QString();
}

QString Library::create(const QString &game, const QString &title, const QStringList &players, const QString &gm) {
    return make(title, [&](const QString &path) { Campaign::create(path, gameCalled(game), title, players, gm); });
}

QString Library::createSample(const QString &game) {
    return make(Text::tr("Sample campaign"),
                [&](const QString &path) { glovebox::createSample(path, gameCalled(game)); });
}

QString Library::duplicate(const QString &path) {
    const QString title = Text::tr("%1 (copy)").arg(excerpt(summaryOf(QFileInfo(path)).value("title").toString()));
    return make(title, [&](const QString &copy) {
        CampaignFile(path).copyTo(copy);
        retitle(copy, title);
    });
}

bool Library::rename(const QString &path, const QString &title) {
    return attempt([&] { retitle(path, title); });
}

bool Library::moveToTrash(const QString &path) {
    return attempt([&] {
        const WriterLock lock(path);
        // Without this folder Qt makes its trash in the working directory.
        const QDir data(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        require(data.mkpath(".") && QFile::moveToTrash(path),
                Text::tr("“%1” can't be moved to the trash, so it was left as it is.").arg(path));
    });
}

QString Library::workshop(const QString &game, bool afresh) {
    const QString path = workshopFolder().filePath(game + '.' + CampaignFile::suffix);
    if (afresh && QFileInfo::exists(path) && !moveToTrash(path))
        return {};
    const bool ready = QFileInfo::exists(path) || attempt([&] {
                           workshopFolder().mkpath(".");
                           Campaign::create(path, gameCalled(game), Text::tr("Make a character"), {Text::tr("Player")});
                       });
    return ready ? path : QString();
}

bool Library::isWorkshop(const QString &path) {
    return QFileInfo(path).absolutePath() == workshopFolder().absolutePath();
}

void Library::remember(const QString &path) {
    if (isWorkshop(path))
        return;
    QSettings settings;
    QStringList paths = QStringList{path} + settings.value("recent").toStringList();
    paths.removeDuplicates();
    settings.setValue("recent", paths.mid(0, mostRecent));
    emit recentChanged();
}

} // namespace glovebox
