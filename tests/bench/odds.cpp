#include "core/dice/match_odds.h"
#include "tests/bench/bench.h"
#include "tests/support/test_table.h"

#include <QProcess>

namespace glovebox::bench {
namespace {

/// In a process of its own, so that its caches are cold. 0 if icepool can't be imported.
double icepoolMs(int dice) {
    const QString script = "import time, icepool; start = time.perf_counter(); icepool.d6.pool(%1).largest_count(); "
                           "print((time.perf_counter() - start) * 1000)";
    QProcess python;
    python.start("python3", {"-c", script.arg(dice)});
    python.waitForFinished(-1);
    return python.readAllStandardOutput().trimmed().toDouble();
}

void question(const QString &what, const test::TestTable &table, const QString &name, const QJsonObject &fields = {}) {
    figure(what, medianMs(5, [&] { require(!table.ask(name, fields).isNull(), what); }), "under 16 ms");
}

} // namespace

void odds() {
    heading("Best match, with no cache, beside icepool");
    for (const int dice : {20, 60, 200}) {
        const double ours = medianMs(1, [dice] { require(bestMatchOdds(dice).mean() > 0, "No odds."); });
        const double theirs = icepoolMs(dice);
        figure(QString("%1 dice").arg(dice), ours,
               theirs > 0
                   ? QString("%1x faster than %2 ms (target 100x)").arg(theirs / ours, 0, 'f', 0).arg(theirs, 0, 'f', 1)
                   : "icepool is not importable");
    }

    heading("Odds on screen, for 8 racers with 40 dice each");
    test::TestTable table(8);
    for (const shifting_gears::Racer &racer : table.state().racers)
        for (const char *what : {"car", "job", "friends", "victory"})
            table.set(racer.name, what, 35);
    for (const QString kind : {"long", "highway"}) {
        test::TestTable race = table;
        race.play("{'do':'start-race','kind':'" + kind + "'}");
        question(kind + " race, on the grid", race, "race");
        race.play("{'do':'roll'}");
        question(kind + " race, with every boost", race, "race");
    }
    table.skipRace();
    table.play("{'do':'start-life','racer':'A'}");
    question("real life, all 9 choices", table, "life-choices");
    question("the wizard, all 18 choices", table, "trades", {{"stake", 35}});
}

} // namespace glovebox::bench
