#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {

using namespace shifting_gears;

namespace {

TestTable lifeOf(int players, const QString &resource = "job", Attributes attributes = {6, 4, 3}) {
    TestTable table(players, attributes);
    table.skipRace();
    table.play("{'do':'start-life','racer':'A','attribute':'responsibility','resource':'" + resource + "'}");
    return table;
}

/// Plays the three rounds so that the driver ends `margin` ahead.
void contest(TestTable &table, int margin) {
    table.roll({2, 2});
    table.roll({2, 2});
    table.roll({2 + std::max(0, margin), 2 + std::max(0, -margin)});
    table.play("{'do':'finish'}");
}

QList<int> held(const TestTable &table) {
    QList<int> dice;
    for (const Hand &hand : table.life().hands)
        dice.append(hand.held);
    return dice;
}

QList<int> owed(const TestTable &table) {
    QList<int> scenes;
    for (const Racer &racer : table.state().racers)
        scenes.append(table.state().turnAt(racer.seat).owed);
    return scenes;
}

} // namespace

class LifeTest : public QObject {
    Q_OBJECT

private slots:
    void twelveDiceAreSharedAsInTheText() {
        QCOMPARE(held(lifeOf(6, "job", {11, 1, 1})), QList({3, 3, 2, 2, 2}));
        QCOMPARE(held(lifeOf(3, "job", {11, 1, 1})), QList({6, 6}));
        QCOMPARE(held(lifeOf(4, "job", {11, 1, 1})), QList({4, 4, 4}));
        QCOMPARE(held(lifeOf(5, "job", {11, 1, 1})), QList({3, 3, 3, 3}));
    }

    void aLostLastRoundShowsWhatABoostCouldDo() {
        TestTable table = lifeOf(2);
        table.roll({2, 2});
        table.roll({2, 2});
        table.roll({5, 6});
        // One point short, with one of six dice left to reroll.
        const QJsonValue odds = table.ask("life");
        QCOMPARE(odds["lose"].toDouble(), 1.0);
        QCOMPARE(odds["boosted"]["level"].toDouble(), 1.0 / 6);
        QCOMPARE(odds["boosted"]["lose"].toDouble(), 5.0 / 6);
    }

    void theSpareDieRotates() {
        TestTable table = lifeOf(4);
        for (const QList<int> &expected : {QList{4, 3, 3}, QList{3, 4, 3}, QList{3, 3, 4}}) {
            QCOMPARE(held(table), expected);
            table.play("{'do':'abandon-scene'}");
            table.play("{'do':'start-life','racer':'A'}");
        }
    }

    void tenDiceOfTroubleRoll4And7And10() {
        TestTable table = lifeOf(4);
        table.play("{'do':'stake','player':'P3','count':3}");
        VERIFY_HAS(table.refusal("{'do':'stake','player':'P2','count':2}"), "holds exactly 4d6");
        VERIFY_HAS(table.refusal("{'do':'stake','player':'P1','count':1}"), "holds no Trouble");
        for (const int expected : {4, 7, 10}) {
            const Entry round = table.play("{'do':'roll'}");
            QCOMPARE(round.rolls[0].count, 6);
            QCOMPARE(round.rolls[1].count, expected);
        }
        QCOMPARE(held(table), QList({0, 0, 0}));
        VERIFY_HAS(table.refusal("{'do':'roll'}"), "last round");
    }

    void aShortfallIsTakenInTurn() {
        TestTable table = lifeOf(4);
        table.play("{'do':'roll'}");
        QCOMPARE(held(table), QList({2, 2, 2}));
    }

    void aLeaversDiceGoToTheRest() {
        TestTable table = lifeOf(4);
        table.play("{'do':'stake','player':'P2','count':1}");
        table.play("{'do':'set-presence','player':'P2','presence':'left'}");
        QCOMPARE(held(table), QList({0, 5, 4}));
        QCOMPARE(table.life().troubleTotal(), 10);
    }

    void outcomesMoveTheResource_data() {
        QTest::addColumn<QString>("resource");
        QTest::addColumn<int>("margin");
        QTest::addColumn<int>("after");
        QTest::newRow("job won") << "job" << 3 << 3;
        QTest::newRow("friends won") << "friends" << 1 << 3;
        QTest::newRow("car won") << "car" << 1 << 2;
        QTest::newRow("level") << "job" << 0 << 2;
        QTest::newRow("job lost") << "job" << -3 << 1;
        QTest::newRow("car lost") << "car" << -1 << 1;
    }
    void outcomesMoveTheResource() {
        QFETCH(const QString, resource);
        QFETCH(const int, margin);
        QFETCH(const int, after);
        TestTable table = lifeOf(2, resource);
        contest(table, margin);
        if (margin < 0)
            table.play("{'do':'take-loss'}");
        QCOMPARE(json::write(table.racer("A").resources).value(resource).toInt(), after);
        QCOMPARE(table.refusal("{'do':'end-scene'}"), "");
    }

    void aLossCostsOneVictoryDieForEachPointShort() {
        TestTable table = lifeOf(2);
        table.set("A", "victory", 2);
        contest(table, -3);
        VERIFY_HAS(table.refusal("{'do':'end-scene'}"), "isn't settled");
        VERIFY_HAS(table.refusal("{'do':'buy-off'}"), "costs 3 Victory dice");
        table.set("A", "victory", 5);
        table.play("{'do':'buy-off'}");
        QCOMPARE(table.racer("A").victory, 2);
        QCOMPARE(table.racer("A").resources.job, 2);
    }

    void aResourceAtZeroAddsNothingAndCanRiseAgain() {
        TestTable table = lifeOf(2);
        table.set("A", "job", 0);
        TestTable losing = table;
        contest(table, 1);
        QCOMPARE(table.life().driver.pool, 4);
        QCOMPARE(table.racer("A").resources.job, 1);
        contest(losing, -1);
        losing.play("{'do':'take-loss'}");
        QCOMPARE(losing.racer("A").resources.job, 0);
    }

    void aFriendlyRacePaysNothing() {
        TestTable table = lifeOf(3, "car");
        table.play("{'do':'set-life','race':true,'rivals':'A stranger'}");
        contest(table, 2);
        QCOMPARE(table.victoryDice(), QList({0, 0, 0}));
        QCOMPARE(table.racer("A").wins, 0);
    }

    void onlyTheDriverBoostsAndUnderTheChosenAttribute() {
        TestTable table = lifeOf(2);
        table.roll({2, 2});
        VERIFY_HAS(table.refusal("{'do':'boost','racer':'B','skill':'duty'}"), "Only the driver");
        VERIFY_HAS(table.refusal("{'do':'boost','racer':'A','skill':'fast'}"), "Only Responsibility");
        VERIFY_HAS(table.refusal("{'do':'set-life','resource':'car'}"), "fixed");
        table.play("{'do':'boost','racer':'A','skill':'duty','dice':'6612'}");
        QCOMPARE(table.life().driver.points(), 4);
    }

    void aSceneEarnsOneSkillWithinTheLimits() {
        TestTable table = lifeOf(2, "job", {9, 2, 2});
        const QString racing = "{'do':'add-skill','racer':'A','attribute':'racing','text':'new'%1}";
        VERIFY_HAS(table.refusal("{'do':'add-skill','racer':'B','attribute':'relationships','text':'new'}"),
                   "their own");
        VERIFY_HAS(
            table.refusal("{'do':'add-skill','racer':'A','attribute':'relationships','text':'new','replaces':'charm'}"),
            "list is full");
        VERIFY_HAS(table.refusal(racing.arg("")), "at most 2 skills");
        TestTable lenient = table;
        lenient.houseRule("skill-limit-in-play", 0);
        QCOMPARE(lenient.refusal(racing.arg("")), "");
        table.play(racing.arg(",'replaces':'fast'"));
        QCOMPARE(table.racer("A").skillsUnder(Attribute::Racing), 2);
        VERIFY_HAS(table.refusal("{'do':'add-skill','racer':'A','attribute':'relationships','text':'more'}"),
                   "one skill");
    }

    void houseRulesChangeTheContest() {
        TestTable table(2, {6, 4, 3});
        table.houseRule("life-rounds", 2);
        table.houseRule("life-raises-car", 1);
        table.houseRule("life-gain", 2);
        table.skipRace();
        table.play("{'do':'start-life','racer':'A','resource':'car'}");
        QCOMPARE(table.roll({4, 2}).rolls[1].count, 5);
        table.roll({2, 2});
        table.play("{'do':'finish'}");
        QCOMPARE(table.racer("A").resources.car, 4);
    }

    void theTableCanDeclareTheOutcome() {
        TestTable table = lifeOf(2);
        table.roll({2, 4});
        table.play("{'do':'declare-outcome','result':'win'}");
        QCOMPARE(table.racer("A").resources.job, 3);
    }

    void theCycleGivesEveryoneAScene() {
        TestTable table(3);
        VERIFY_HAS(table.refusal("{'do':'start-life','racer':'A'}"), "opens with a race");
        table.skipRace();
        table.play("{'do':'pass','racer':'B'}");
        VERIFY_HAS(table.refusal("{'do':'start-life','racer':'B'}"), "has had this cycle's scene");
        VERIFY_HAS(table.refusal("{'do':'start-race'}"), "Still to play or pass: A, C");
        table.play("{'do':'extra-scenes'}");
        QCOMPARE(owed(table), QList({2, 1, 2}));
        QCOMPARE(table.state().waiting(table.position().table()).last().name, "B");
    }

    void anAbsentPlayerIsSkippedAndStillOwed() {
        TestTable table(3);
        table.skipRace();
        table.play("{'do':'set-presence','player':'P3','presence':'absent'}");
        table.play("{'do':'start-life','racer':'A'}");
        QCOMPARE(held(table), QList({9}));
        for (const char *action : {"{'do':'abandon-scene'}", "{'do':'pass','racer':'A'}", "{'do':'pass','racer':'B'}",
                                   "{'do':'start-race'}"})
            table.play(action);
        QCOMPARE(table.race().sides.size(), 2);
        QCOMPARE(owed(table), QList({1, 1, 2}));
    }

    void aSceneNeedsTwoPlayersPresent() {
        TestTable table(2);
        table.skipRace();
        table.play("{'do':'set-presence','player':'P2','presence':'absent'}");
        VERIFY_HAS(table.refusal("{'do':'start-life','racer':'A'}"), "another player present");
    }

    void aParkedSceneKeepsItsDiceAndHoldsUpTheNextCycle() {
        TestTable table = lifeOf(2);
        table.roll({3, 2});
        const QJsonObject before = json::write(table.life());
        table.play("{'do':'cut-away'}");
        table.play("{'do':'pass','racer':'B'}");
        VERIFY_HAS(table.refusal("{'do':'start-race'}"), "parked scenes");
        TestTable abandoning = table;
        abandoning.play("{'do':'abandon-scene','scene':2}");
        QCOMPARE(abandoning.refusal("{'do':'start-race'}"), "");
        table.play("{'do':'resume','scene':2}");
        QCOMPARE(json::write(table.life()), before);
    }
};

GLOVEBOX_SUITE(LifeTest)

} // namespace glovebox::test

#include "life_test.moc"
