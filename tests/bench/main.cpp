// glovebox-bench [odds|storage|window|transfers]... [--game GAME]... [--keep FOLDER].
// docs/performance.md explains the figures.

#include "app/campaign/language.h"
#include "core/games/registry.h"
#include "tests/bench/bench.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QElapsedTimer>

#include <iostream>

namespace glovebox::bench {

double median(QList<double> values) {
    std::ranges::sort(values);
    return values.value(values.size() / 2);
}

double medianMs(int runs, const std::function<void()> &work) {
    QList<double> times;
    while (times.size() < runs) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return median(times);
}

void heading(const QString &title) {
    std::cout << '\n' << title.toStdString() << std::endl;
}

namespace {

void row(const QString &what, double value, const QString &unit, const QString &beside, const QString &target) {
    std::cout << QString("%1 %2 %3 %4 %5")
                     .arg(what, -46)
                     .arg(value, 9, 'f', value < 1 ? 3 : 1)
                     .arg(unit, -4)
                     .arg(beside, -28)
                     .arg(target)
                     .trimmed()
                     .toStdString()
              << std::endl;
}

} // namespace

void ratio(const QString &what, double value, double floor, const QString &target, const QString &unit) {
    row(what, value, unit, QString("%1x of %2").arg(value / floor, 0, 'f', 2).arg(floor, 0, 'f', 2), target);
}

void figure(const QString &what, double value, const QString &target, const QString &unit) {
    row(what, value, unit, {}, target);
}

} // namespace glovebox::bench

int main(int argc, char *argv[]) try {
    using namespace glovebox;
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        test::useNoDisplay();
    const QApplication application(argc, argv);
    installLanguage();
    QCommandLineParser parser;
    parser.addOptions({{"keep", "Keep the campaigns here, and use them again.", "FOLDER"},
                       {"game", "Measure only this game.", "GAME"},
                       {"launch", "Open one campaign.", "FILE"},
                       {"transfer", "Export, import or back up one campaign.", "FILE"}});
    parser.process(application);
    QStringList parts = parser.positionalArguments();
    if (parser.isSet("launch"))
        return bench::launchOnce(parser.value("launch"));
    if (parser.isSet("transfer"))
        return bench::transferOnce(parts.value(0), parser.value("transfer"));

    if (parts.isEmpty())
        parts = {"odds", "storage", "window", "transfers"};
    if (parts.removeAll("odds") > 0)
        bench::odds();
    // Beside the program, since the temporary folder may be in memory, where a commit costs nothing.
    const QTemporaryDir scratch(QCoreApplication::applicationDirPath() + "/bench");
    const QDir folder(parser.isSet("keep") ? parser.value("keep") : scratch.path());
    test::useEmptyHome();
    for (const Game *game : games()) {
        if (parts.isEmpty() || (parser.isSet("game") && !parser.values("game").contains(game->key)))
            continue;
        const QTemporaryDir working(scratch.filePath(game->key));
        qputenv("XDG_DATA_HOME", working.path().toLocal8Bit());
        const auto campaignOf = [&](int entries) {
            const QString name = QString("%1-%2.glovebox").arg(game->key).arg(entries);
            if (!folder.exists(name))
                bench::buildCampaign(folder.filePath(name), *game, entries);
            CampaignFile(folder.filePath(name)).copyTo(working.filePath(name));
            return working.filePath(name);
        };
        const QString small = campaignOf(1'000);
        const QString large = campaignOf(100'000);
        bench::heading(
            QString("%1 at 100,000 entries (%2 MB), on the %3 platform")
                .arg(game->title, QString::number(QFileInfo(large).size() >> 20), QApplication::platformName()));
        if (parts.contains("storage"))
            bench::storage(small, large);
        if (parts.contains("window"))
            bench::window(small, large);
        // No game has a part in these, so one stands for all.
        if (parts.removeAll("transfers") > 0)
            bench::transfers(small, large);
    }
    if (parts.contains("window"))
        bench::diceAndIdling();
    return 0;
} catch (const std::exception &failure) {
    qCritical("%s", failure.what());
    return 1;
}
