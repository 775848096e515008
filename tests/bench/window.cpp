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
    for (int run = 0; run < 21; ++run) {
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
    require(QTest::qWaitFor([&] { return driver.session().backups().isIdle(); }, 120'000), "The backup never ended.");
    QMap<QString, double> times;
    const auto press = [&](const char *keys) { QTest::keySequence(&driver.window(), QKeySequence(keys)); };
    times["a note, until drawn"] =
        untilDrawn(driver, 21, [&] { driver.session().play({{"do", "note"}, {"text", "Nobody lifts."}}); });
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

/// Counts the timers that wake this thread.
struct TimerCounter : QObject {
    bool eventFilter(QObject * /*watched*/, QEvent *event) override {
        count += event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
    int count = 0;
};

} // namespace

int launchOnce(const QString &path) {
    QQmlApplicationEngine engine;
    QQuickWindow *opened = openWindow(engine, path);
    return opened != nullptr ? reportFirstFrame(*opened) : 1;
}

void window(const QString &small, const QString &large) {
    launches(large);
    // By turns, since drawing without a GPU varies much from one window to the next.
    QMap<QString, QMap<QString, QList<double>>> times;
    for (int round = 0; round < 5; ++round) {
        for (const QString &path : {small, large}) {
            const QMap<QString, double> taken = interactions(path);
            for (const QString &what : taken.keys())
                times[what][path].append(taken[what]);
        }
    }
    for (const auto &[what, taken] : times.asKeyValueRange())
        ratio(what, median(taken[large]), median(taken[small]), "1.2x the time at 1,000");
}

void diceAndIdling() {
    heading("Dice, and a window left alone");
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

    QTest::qWait(2000);
    frames.clear();
    TimerCounter timers;
    QCoreApplication::instance()->installEventFilter(&timers);
    QTest::qWait(5000);
    figure("frames drawn in five idle seconds", static_cast<double>(frames.size()), "none", "");
    figure("timers in five idle seconds", timers.count, "none", "");
}

} // namespace glovebox::bench
