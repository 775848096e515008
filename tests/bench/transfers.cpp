#include "app/campaign/safekeeping.h"
#include "app/export/exports.h"
#include "app/viewmodels/transfer.h"
#include "tests/bench/bench.h"
#include "tests/bench/first_frame.h"
#include "tests/support/window_driver.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

namespace glovebox::bench {
namespace {

struct Cost {
    double ms;
    double megabytes;
};

Cost costOf(const QString &job, const QString &path) {
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), {job, "--transfer", path});
    require(process.waitForFinished(-1) && process.exitCode() == 0, job + " failed: " + process.readAllStandardError());
    const QList<QByteArray> figures = process.readAll().trimmed().split(' ');
    return {figures.value(0).toDouble(), figures.value(1).toDouble() / 1024};
}

/// Writes a note every second while a job runs, and gives the longest that the window kept anyone waiting.
double longestWait(test::WindowDriver &driver, const std::function<bool()> &isRunning) {
    double longest = 0;
    QElapsedTimer sinceNote;
    for (sinceNote.start(); isRunning(); QThread::msleep(5)) {
        longest = std::max(longest, medianMs(1, [&] {
                               if (sinceNote.hasExpired(1000)) {
                                   sinceNote.start();
                                   require(driver.session().play({{"do", "note"}, {"text", "Meanwhile."}}), "Refused");
                               }
                               QCoreApplication::processEvents();
                           }));
    }
    return longest;
}

void waits(const QString &large) {
    Campaign(large).playOrThrow({{"do", "note"}, {"text", "Something to back up."}});
    const QString before = backups::of(large).value(0).file;
    test::WindowDriver driver(large);
    driver.session().play({{"do", "note"}, {"text", "The first note loads what draws one."}});
    driver.settle();
    const QString target = "under 100 ms";
    figure("longest wait during a backup",
           longestWait(driver, [&] { return backups::of(large).value(0).file == before; }), target);
    auto &transfer = dynamic_cast<Transfer &>(driver.singleton("Transfer"));
    const auto isBusy = [&] { return transfer.isBusy(); };
    for (const char *ending : {"json", "pdf"}) {
        transfer.exportTo(large, large + '.' + ending, {});
        figure(QString("longest wait during an export to .") + ending, longestWait(driver, isBusy), target);
    }
    // The window would go on to open the new campaign, which is no part of the import.
    const QSignalBlocker stayHere(transfer);
    transfer.importCampaign(large + ".json");
    figure("longest wait during an import", longestWait(driver, isBusy), target);
}

} // namespace

int transferOnce(const QString &job, const QString &path) {
    const double taken = medianMs(1, [&] {
        if (job == "import")
            importCampaign(readJsonFile(path + ".json"), path + ".imported", unheard);
        else if (job == "backup")
            backUp(path, unheard);
        else
            exportCampaign(path, path + '.' + job, {}, unheard);
    });
    std::cout << taken << ' ' << peakMemory() << '\n';
    return 0;
}

void transfers(const QString &small, const QString &large) {
    for (const QString &job : exportEndings() + QStringList{"import", "backup"}) {
        for (const QString &path : {small, large})
            Campaign(path).playOrThrow({{"do", "note"}, {"text", "Not yet in any backup."}});
        const Cost atSmall = costOf(job, small);
        const Cost atLarge = costOf(job, large);
        const QString name = exportEndings().contains(job) ? "export to ." + job : job;
        ratio(name, atLarge.ms, atSmall.ms, "100x the time at 1,000");
        ratio(name + ", peak memory", atLarge.megabytes, atSmall.megabytes, "100x that at 1,000", "MB");
    }
    waits(large);
}

} // namespace glovebox::bench
