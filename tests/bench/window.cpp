#include "ui/window.h"
#include "tests/bench/bench.h"
#include "tests/bench/first_frame.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

#include <QGuiApplication>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

namespace glovebox::bench {
namespace {

struct Launch {
    QList<double> times;
    QList<double> megabytes;

    void run(const QString &program, const QStringList &arguments) {
        QProcess process;
        times.append(medianMs(1, [&] {
            process.start(program, arguments);
            require(process.waitForReadyRead(), program + " drew nothing");
        }));
        megabytes.append(process.readLine().trimmed().toDouble() / 1024);
        process.waitForFinished();
    }
};

void launches(const QString &large) {
    Launch empty;
    Launch ours;
    for (int run = 0; run < 9; ++run) {
        empty.run(QCoreApplication::applicationDirPath() + "/glovebox-empty-window", {});
        ours.run(QCoreApplication::applicationFilePath(), {"--launch", large});
    }
    ratio("launch to the table", median(ours.times), median(empty.times), "2x an empty window");
    ratio("peak memory", median(ours.megabytes), median(empty.megabytes), "1.5x an empty window", "MB");
}

/// From an input to the next frame on screen.
double untilDrawn(test::WindowDriver &driver, int runs, const std::function<void()> &input) {
    return medianMs(runs, [&] {
        input();
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&driver.window(), &frame);
    });
}

QMap<QString, double> interactions(const QString &path) {
    test::WindowDriver driver(path);
    driver.singleton("Preferences").setProperty("reducedMotion", true);
    QMap<QString, double> times;
    const auto press = [&](const char *keys) { QTest::keySequence(&driver.window(), QKeySequence(keys)); };
    times["a note, until drawn"] = untilDrawn(driver, 21, [&] {
        driver.session().play({{"do", "note"}, {"text", "Nobody lifts."}});
    });
    driver.press(Qt::Key_N);
    times["a key in the note box"] = untilDrawn(driver, 41, [&] { press("A"); });
    driver.press(Qt::Key_Escape);
    for (const auto &[page, keys] : {std::pair{"Characters", "Ctrl+2"}, {"Journal", "Ctrl+3"}, {"Records", "Ctrl+4"}}) {
        QList<double> turns;
        for (int run = 0; run < 7; ++run) {
            turns.append(untilDrawn(driver, 1, [&, shortcut = keys] { press(shortcut); }));
            driver.press(QKeySequence("Ctrl+1"));
        }
        times[QString("turning to ") + page] = median(turns);
    }
    driver.click("Journal");
    driver.click("Beginning");
    for (QQuickItem *item : driver.visibleItems())
        if (test::WindowDriver::nameOf(item) == "The story") {
            times["a step of scrolling the journal"] = untilDrawn(
                driver, 101, [&] { item->setProperty("contentY", item->property("contentY").toDouble() + 60); });
            break;
        }
    driver.singleton("Preferences").setProperty("reducedMotion", false);
    return times;
}

void dice() {
    test::WindowDriver driver(test::exampleUntil("roll"));
    for (const char *racer : {"Marisol", "Dex", "Tuyet", "Big Sam"})
        driver.session().play({{"do", "correct"}, {"racer", racer}, {"what", "car"}, {"to", 31}});
    QSignalSpy frames(&driver.window(), &QQuickWindow::frameSwapped);
    QSignalSpy landed(&driver.session(), &Session::told);
    const double taken = medianMs(1, [&] {
        driver.session().play({{"do", "roll"}});
        landed.wait();
    });
    figure("150 dice tumbling", static_cast<double>(frames.size()) * 1000 / taken, "55 a second", "fps");

    QTest::qWait(1500);
    frames.clear();
    QTest::qWait(2000);
    figure("frames drawn in two idle seconds", static_cast<double>(frames.size()), "none", "");
}

} // namespace

int launchOnce(const QString &path) {
    QQmlApplicationEngine engine;
    QQuickWindow *opened = openWindow(engine, path);
    return opened != nullptr ? reportFirstFrame(*opened) : 1;
}

void window(const QString &small, const QString &large) {
    heading(QString("The window at 100,000 entries, on the %1 platform").arg(QGuiApplication::platformName()));
    launches(large);
    test::useEmptyHome();
    const QMap<QString, double> atSmall = interactions(small);
    const QMap<QString, double> atLarge = interactions(large);
    for (const auto &[what, taken] : atLarge.asKeyValueRange())
        ratio(what, taken, atSmall[what], "1.2x the time at 1,000");
    dice();
}

} // namespace glovebox::bench
