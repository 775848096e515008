#include "core/dice/match_odds.h"
#include "core/games/shifting-gears/life_odds.h"
#include "core/games/shifting-gears/race_odds.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {

using namespace shifting_gears;

namespace {

constexpr int trials = 4000;
/// Over three standard errors for that many trials.
constexpr double playTolerance = 0.026;

bool isNear(double value, double expected, double tolerance) {
    if (std::abs(value - expected) > tolerance)
        qWarning("%.7f is not within %g of %.7f", value, tolerance, expected);
    return std::abs(value - expected) <= tolerance;
}

double winOf(const TestTable &table, const QString &racer) {
    return table.ask("race")["lanes"][QString::number(table.racer(racer).id)]["win"].toDouble();
}

/// The share of games from this position, played out by the real rules, that `measure` counts.
double inPlay(const TestTable &table, const QStringList &steps, const std::function<double(const State &)> &measure) {
    QRandomGenerator random(6);
    double sum = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Position position = table.position();
        for (const QString &step : steps)
            refusalOf([&] { position = position.after(Action::fromJson(parse(step)), random, {}).next; });
        sum += measure(json::as<State>(position.state().save(), "state"));
    }
    return sum / trials;
}

/// A two-car highway race worked exactly, by following the chance of each gap.
double exactHighwayWin(int pool, int rivalPool) {
    const Distribution own = bestMatchOdds(pool);
    const Distribution rival = bestMatchOdds(rivalPool);
    std::map<int, double> open{{0, 1}};
    double won = 0;
    for (int round = 0; round < 20; ++round) {
        std::map<int, double> next;
        for (const auto &[gap, chance] : open)
            for (int a = 0; a < own.end(); ++a)
                for (int b = 0; b < rival.end(); ++b)
                    next[std::clamp(gap + a - b, -4, 4)] += chance * own.chanceOf(a) * rival.chanceOf(b);
        won += std::exchange(next[4], 0);
        next.erase(-4);
        open = next;
    }
    return won + open[1] + open[2] + open[3] + open[0] * raceOdds({{pool}, {rivalPool}}, 0, 0).wins[0];
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void racesEqualTheReferenceValues() {
        const auto check = [](const QList<Runner> &runners, int rounds, const std::vector<double> &expected) {
            const RaceOdds odds = raceOdds(runners, rounds, 0);
            QVERIFY(!odds.estimated);
            for (std::size_t index = 0; index < expected.size(); ++index)
                QVERIFY(isNear(odds.wins[index], expected[index], 6e-7));
        };
        check({{13}, {9}, {7}}, 6, {0.984712, 0.015075, 0.000213});
        check({{9}, {9}, {8}, {10}}, 2, {0.224759, 0.224759, 0.094881, 0.455600});
        check({{1}, {1}, {1}}, 3, {1.0 / 3, 1.0 / 3, 1.0 / 3});
        // One die never outscores two, and each tie is rolled again.
        check({{1}, {2}}, 1, {0, 1});
    }

    void theBurnEqualsTheReferenceValues() {
        auto odds = TradeOdds({}).of({Resource::Car, Resource::Job, Resource::Job}, {5, 4, 2}, 6);
        for (const auto &[value, chance] : {std::pair{6, 0.015432}, {7, 0.617284}, {8, 0.315072}, {9, 0.052212}})
            QVERIFY(isNear(odds[Resource::Car].chanceOf(value), chance, 6e-7));
        for (const auto &[value, chance] : {std::pair{0, 0.583411}, {1, 0.401730}, {2, 0.014860}})
            QVERIFY(isNear(odds[Resource::Job].chanceOf(value), chance, 6e-7));
        QCOMPARE(odds[Resource::Friends].chanceOf(2), 1.0);
    }

    void highwayEstimatesAreGoodToHalfAPoint() {
        for (const auto &[pool, rival] : {std::pair{9, 9}, {10, 9}, {13, 11}, {40, 39}, {3, 2}}) {
            const RaceOdds odds = raceOdds({{pool}, {rival}}, 20, 4);
            QVERIFY(odds.estimated);
            QVERIFY(isNear(odds.wins[0], exactHighwayWin(pool, rival), 0.005));
        }
        for (const double chance : raceOdds(QList<Runner>(8, {40}), 20, 4).wins)
            QVERIFY(isNear(chance, 0.125, 0.005));
    }

    void evenHighwayRacesRunAsLongAsTheRulingSays() {
        QVERIFY(isNear(raceOdds(QList<Runner>(2, {10}), 60, 4).roundsToCome.quantile(0.5), 11, 1));
        QVERIFY(isNear(raceOdds(QList<Runner>(5, {10}), 60, 4).roundsToCome.quantile(0.5), 20, 3));
    }

    void raceOddsAgreeWithPlay_data() {
        QTest::addColumn<QString>("terms");
        QTest::newRow("drag") << "'rounds':3";
        QTest::newRow("highway") << "'lead':2,'rounds':5";
    }
    void raceOddsAgreeWithPlay() {
        QFETCH(const QString, terms);
        TestTable table(3);
        table.set("A", "car", 4);
        table.houseRule("complication-dice", 5);
        table.play("{'do':'start-race'," + terms + "}");
        table.roll({3, 3, 2});
        table.play("{'do':'complicate','player':'P2','against':'A'}");
        const QStringList steps = QStringList{"{'do':'run-out'}", "{'do':'finish'}"} + QStringList(8, "{'do':'roll'}") +
                                  QStringList{"{'do':'finish'}"};
        QVERIFY(isNear(inPlay(table, steps, [](const State &state) { return state.racers[0].wins; }), winOf(table, "A"),
                       playTolerance));
    }

    void lifeAndBoostOddsAgreeWithPlay() {
        TestTable table(3);
        table.skipRace();
        table.play("{'do':'start-life','racer':'A','attribute':'responsibility','resource':'job'}");
        const QJsonValue atSetUp = table.ask("life-choices")[4]["odds"];
        const QStringList steps = QStringList(3, "{'do':'roll'}") << "{'do':'finish'}";
        QVERIFY(isNear(inPlay(table, steps, [](const State &state) { return state.lives[0].outcome == Outcome::Won; }),
                       atSetUp["win"].toDouble(), playTolerance));

        table.roll({2, 2});
        const QJsonValue odds = table.ask("life");
        QVERIFY(
            isNear(inPlay(table, steps, [](const State &state) { return state.lives[0].outcome == Outcome::Level; }),
                   odds["level"].toDouble(), playTolerance));
        QVERIFY(isNear(inPlay(table, {"{'do':'boost','racer':'A','skill':'duty'}"},
                              [](const State &state) { return state.lives[0].driver.points() - 2; }),
                       odds["boost"]["mean"].toDouble(), 2 * playTolerance));
    }

    void tradeOddsFollowHouseRulesAndAgreeWithPlay() {
        TestTable table(2);
        table.skipRace();
        table.play("{'do':'start-life','racer':'A'}");
        table.play("{'do':'declare-outcome','result':'level'}");
        table.set("A", "victory", 4);
        table.houseRule("self-burn-also-pays", 1);
        const QJsonArray trades = table.ask("trades", {{"stake", 4}}).toArray();
        QCOMPARE(trades.size(), 18);
        const QJsonValue charts = trades[0]["charts"];
        QCOMPARE(charts[1]["mean"].toDouble(), 1.0);
        const QStringList steps{"{'do':'upgrade','increase':'car','use':'car','pay':'job','stake':4}", "{'do':'burn'}"};
        QVERIFY(isNear(inPlay(table, steps, [](const State &state) { return state.racers[0].resources.car; }),
                       charts[0]["mean"].toDouble(), 2 * playTolerance));
    }
};

GLOVEBOX_SUITE(OddsTest)

} // namespace glovebox::test

#include "odds_test.moc"
