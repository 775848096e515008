#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {

using namespace shifting_gears;

namespace {

TestTable raceOf(int racers, const QString &terms = "'rounds':1") {
    TestTable table(racers);
    table.play("{'do':'start-race'," + terms + "}");
    return table;
}

QList<int> poolsRolled(const Entry &entry) {
    QList<int> pools;
    for (const Roll &roll : entry.rolls)
        pools.append(roll.count);
    return pools;
}

constexpr const char *roll = "{'do':'roll'}";
constexpr const char *finish = "{'do':'finish'}";

} // namespace

class RaceTest : public QObject {
    Q_OBJECT

private slots:
    void placesPay12And6And3And1() {
        TestTable table = raceOf(5, "'rounds':2");
        table.roll({2, 3, 4, 2, 7});
        VERIFY_HAS(table.refusal(finish), "agreed finish");
        table.roll({2, 3, 4, 3, 2});
        VERIFY_HAS(table.refusal(roll), "agreed finish");
        table.play(finish);
        QCOMPARE(table.victoryDice(), QList({1, 3, 6, 1, 12}));
        QCOMPARE(table.racer("E").wins, 1);
    }

    void theStandardFinishes() {
        QCOMPARE(raceOf(2, "'kind':'drag'").race().finish.rounds, 3);
        QCOMPARE(raceOf(2, "'kind':'long'").race().finish.rounds, 6);
        QCOMPARE(raceOf(2, "'kind':'highway'").race().finish.lead, 4);
        VERIFY_HAS(TestTable(2).refusal("{'do':'start-race','racers':['A']}"), "at least two");
    }

    void lowerTiesShareTheBetterPlace() {
        TestTable table = raceOf(4);
        table.roll({5, 3, 3, 2});
        table.play(finish);
        QCOMPARE(table.victoryDice(), QList({12, 6, 6, 1}));
    }

    void aPhotoFinishRollsPlainPoolsUntilOneLeads() {
        TestTable table = raceOf(4);
        table.play("{'do':'complicate','player':'P1'}");
        table.roll({3, 3, 3, 2});
        table.play(finish);
        VERIFY_HAS(table.refusal("{'do':'boost','racer':'A','skill':'fast'}"), "no boosts");
        VERIFY_HAS(table.refusal("{'do':'complicate','player':'P2'}"), "no complications");
        QCOMPARE(poolsRolled(table.roll({2, 4, 4})), QList({7, 7, 7}));
        VERIFY_HAS(table.refusal(finish), "still level");
        table.roll({2, 3});
        table.play(finish);
        QCOMPARE(table.victoryDice(), QList({6, 6, 12, 1}));
    }

    void singleDiceDecideAPhotoByFace() {
        TestTable table(2, {1, 6, 6});
        table.set("A", "car", 0);
        table.set("B", "car", 0);
        for (const char *action : {"{'do':'start-race','rounds':1}", roll, finish, "{'do':'roll','dice':['3','3']}",
                                   "{'do':'roll','dice':['2','5']}", finish})
            table.play(action);
        QCOMPARE(table.victoryDice(), QList({6, 12}));
    }

    void aHighwayRaceNeedsALeadOverEveryone() {
        TestTable table = raceOf(3, "'kind':'highway'");
        table.roll({6, 3, 2});
        QVERIFY(!table.race().isAtTheLine());
        table.roll({3, 2, 2});
        QVERIFY(table.race().isAtTheLine());
        table.play("{'do':'boost','racer':'B','skill':'fast','dice':'61234'}");
        QVERIFY(!table.race().isAtTheLine());
    }

    void theRoadEndsAfterTwentyRounds() {
        TestTable table = raceOf(2, "'kind':'highway'");
        for (int round = 1; round < 20; ++round)
            table.roll({3, 3});
        table.roll({3, 4});
        table.play(finish);
        QCOMPARE(table.victoryDice(), QList({6, 12}));
    }

    void runningItOutReachesTheLine() {
        TestTable table = raceOf(3, "'kind':'long'");
        QCOMPARE(table.play("{'do':'run-out'}").rolls.size(), 18);
        QVERIFY(table.race().isAtTheLine());
    }

    void aBoostKeepsTheHighestBestMatchAndRerollsTheRest() {
        TestTable table = raceOf(2, "'rounds':3");
        VERIFY_HAS(table.refusal("{'do':'boost','racer':'A','skill':'fast'}"), "after a round's roll");
        table.play("{'do':'roll','dice':['2255136','']}");
        VERIFY_HAS(table.refusal("{'do':'boost','racer':'A','skill':'duty'}"), "Only Racing skills");
        const Entry boost = table.play("{'do':'boost','racer':'A','skill':'fast','dice':'11114'}");
        QCOMPARE(boost.rolls[0].kept, Faces({5, 5}));
        QCOMPARE(table.race().sides[0].points(), 4);
        VERIFY_HAS(table.refusal("{'do':'boost','racer':'A','skill':'late'}"), "1 boost a round");
        table.play(roll);
        table.play("{'do':'rewrite-skill','racer':'A','skill':'fast','text':'faster'}");
        VERIFY_HAS(table.refusal("{'do':'boost','racer':'A','skill':'faster'}"), "used up");
        QCOMPARE(table.refusal("{'do':'boost','racer':'A','skill':'late'}"), "");
    }

    void byHouseRuleABoostAddsThreeDiceForOneRound() {
        TestTable table = raceOf(2, "'rounds':2");
        table.houseRule("boost-adds-dice", 1);
        table.play("{'do':'roll','dice':['2255136','']}");
        table.play("{'do':'boost','racer':'A','skill':'fast','dice':'226'}");
        QCOMPARE(table.race().sides[0].points(), 4);
        QCOMPARE(poolsRolled(table.play(roll)), QList({7, 7}));
    }

    void anObjectionDuringAContestWaitsForItsEnd() {
        TestTable table = raceOf(2);
        table.play("{'do':'object','player':'P2','racer':'A','skill':'fast'}");
        table.roll({3, 2});
        table.play("{'do':'object','player':'P2','racer':'A','skill':'late'}");
        VERIFY_HAS(table.refusal("{'do':'boost','racer':'A','skill':'fast'}"), "objection");
        QCOMPARE(table.refusal("{'do':'boost','racer':'A','skill':'late'}"), "");
        table.play(finish);
        table.play("{'do':'race-again'}");
        table.roll({3, 2});
        VERIFY_HAS(table.refusal("{'do':'boost','racer':'A','skill':'late'}"), "objection");
    }

    void complicationsCostThreeDiceAndAtMostTwoCount() {
        TestTable table(5);
        table.set("A", "car", 8);
        table.set("C", "car", 0);
        table.play("{'do':'start-race','racers':['A','B','C']}");
        table.play("{'do':'complicate','player':'P2','against':'A'}");
        table.play("{'do':'complicate','player':'P3','against':'A'}");
        table.play("{'do':'complicate','player':'P4'}");
        table.play("{'do':'complicate','player':'P5','against':'C'}");
        QCOMPARE(poolsRolled(table.play(roll)), QList({7, 4, 1}));
        VERIFY_HAS(table.refusal("{'do':'complicate','player':'P4'}"), "1 complication a race");
        QCOMPARE(poolsRolled(table.play(roll)), QList({13, 7, 5}));
    }

    void droppingOutPaysOneAndASoleSurvivorWins() {
        TestTable table = raceOf(3, "'rounds':6");
        table.roll({7, 5, 2});
        table.play("{'do':'drop-out','racer':'A'}");
        QCOMPARE(table.play(roll).rolls.size(), 2);
        table.play("{'do':'drop-out','racer':'B'}");
        QCOMPARE(table.victoryDice(), QList({1, 1, 12}));
    }

    void eachRaceInAScenePaysUnlessByHouseRule() {
        TestTable table = raceOf(2);
        const auto raceOnce = [&] {
            table.roll({3, 2});
            table.play(finish);
            table.play("{'do':'race-again'}");
        };
        raceOnce();
        raceOnce();
        QCOMPARE(table.victoryDice(), QList({24, 12}));
        table.houseRule("every-race-pays", 0);
        raceOnce();
        QCOMPARE(table.victoryDice(), QList({24, 12}));
        QCOMPARE(table.refusal("{'do':'end-scene'}"), "");
    }

    void poolsFollowTheSheetUntilTheFirstRoll() {
        TestTable table = raceOf(2, "'rounds':3");
        table.set("A", "car", 5);
        QCOMPARE(poolsRolled(table.play(roll)), QList({10, 7}));
        table.set("A", "car", 1);
        table.set("B", "pool", 9);
        QCOMPARE(poolsRolled(table.play(roll)), QList({10, 9}));
    }

    void theTableCanCorrectPointsOrDeclareTheWinner() {
        TestTable table = raceOf(3, "'rounds':6");
        table.roll({5, 4, 2});
        table.set("B", "points", 9);
        table.play("{'do':'declare-winner','racer':'C'}");
        QCOMPARE(table.victoryDice(), QList({3, 6, 12}));
    }
};

GLOVEBOX_SUITE(RaceTest)

} // namespace glovebox::test

#include "race_test.moc"
