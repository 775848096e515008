#include "app/campaign/checking.h"
#include "app/campaign/safekeeping.h"
#include "app/cli/command.h"
#include "core/storage/file_failure.h"

namespace glovebox::cli {
namespace {

ExitCode check(const QStringList &arguments, const QCommandLineParser & /*parser*/) {
    const std::unique_ptr<CampaignFile> copy = CampaignFile::snapshot(arguments[0]);
    checkCampaign(*copy, unheard);
    printLine(Text::tr("The file is whole. Entries in its history: %L1.").arg(copy->lastEntryId()));
    return Success;
}

ExitCode backup(const QStringList &arguments, const QCommandLineParser & /*parser*/) {
    printLine(backUp(arguments[0], unheard).file);
    return Success;
}

ExitCode restore(const QStringList &arguments, const QCommandLineParser & /*parser*/) {
    const QString backup = arguments.size() > 1 ? arguments[1] : latestGoodBackup(arguments[0]).value_or(Backup()).file;
    require(!backup.isEmpty(), Text::tr("There is no good backup of “%1”.").arg(arguments[0]));
    const QString kept = restoreBackup(backup, arguments[0], unheard);
    printLine(Text::tr("Restored from “%1”.").arg(backup));
    if (!kept.isEmpty())
        printLine(Text::tr("The file that it replaces is kept as “%1”.").arg(kept));
    return Success;
}

} // namespace

void offerBackup(const QString &campaign) {
    if (const std::optional<Backup> backup = latestGoodBackup(campaign))
        printMessage(Text::tr("The last good backup is “%1”. “glovebox-cli restore” puts it back, and keeps this file.")
                         .arg(backup->file));
}

QList<Command> safetyCommands() {
    return {
        {"check", "FILE", Text::tr("Read the whole file, and say what is wrong with it."), 1, 1, {}, check},
        {"backup",
         "FILE",
         Text::tr("Make a checked backup, as the window does, and print its path."),
         1,
         1,
         {},
         backup},
        {"restore",
         "FILE [BACKUP]",
         Text::tr("Put back a backup, or the last good one, and keep the file that it replaces."),
         1,
         2,
         {},
         restore},
    };
}

} // namespace glovebox::cli
