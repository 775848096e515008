// glovebox-bench [odds|storage|window]... [--keep FOLDER]. docs/performance.md explains the figures.

#include "app/campaign/language.h"
#include "tests/bench/bench.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QElapsedTimer>

#include <iostream>

namespace glovebox::bench {

double median(QList<double> values) {
    std::sort(values.begin(), values.end());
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
    parser.addOptions(
        {{"keep", "Keep the campaigns here, and use them again.", "FOLDER"}, {"launch", "Open one campaign.", "FILE"}});
    parser.process(application);
    if (parser.isSet("launch"))
        return bench::launchOnce(parser.value("launch"));

    const QStringList parts = parser.positionalArguments().isEmpty() ? QStringList{"odds", "storage", "window"}
                                                                     : parser.positionalArguments();
    if (parts.contains("odds"))
        bench::odds();
    if (parts == QStringList{"odds"})
        return 0;
    // Beside the program, since the temporary folder may be in memory, where a commit costs nothing.
    const QTemporaryDir scratch(QCoreApplication::applicationDirPath() + "/bench");
    const QDir folder(parser.isSet("keep") ? parser.value("keep") : scratch.path());
    const auto campaignOf = [&](int entries) {
        const QString built = folder.filePath(QString("%1.glovebox").arg(entries));
        if (!QFile::exists(built))
            bench::buildCampaign(built, entries);
        QString copy = scratch.filePath(QString("working-%1.glovebox").arg(entries));
        CampaignFile(built).copyTo(copy);
        return copy;
    };
    const QString small = campaignOf(1'000);
    const QString large = campaignOf(100'000);
    if (parts.contains("storage"))
        bench::storage(small, large);
    if (parts.contains("window"))
        bench::window(small, large);
    return 0;
} catch (const std::exception &failure) {
    qCritical("%s", failure.what());
    return 1;
}
