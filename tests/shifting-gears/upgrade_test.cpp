#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {

using namespace shifting_gears;

namespace {

/// A driver with 12 Victory dice, after a drawn contest.
TestTable spendingWith(int car, int job, int friends) {
    TestTable table(2);
    table.skipRace();
    table.play("{'do':'start-life','racer':'A'}");
    table.play("{'do':'declare-outcome','result':'level'}");
    table.set("A", "car", car);
    table.set("A", "job", job);
    table.set("A", "friends", friends);
    table.set("A", "victory", 12);
    return table;
}

QString trade(const QString &increase, const QString &use, const QString &pay, int stake) {
    return QString("{'do':'upgrade','increase':'%1','use':'%2','pay':'%3','stake':%4}")
        .arg(increase, use, pay)
        .arg(stake);
}

QList<int> resourcesOf(const TestTable &table) {
    const Resources resources = table.racer("A").resources;
    return {resources.car, resources.job, resources.friends};
}

} // namespace

class UpgradeTest : public QObject {
    Q_OBJECT

private slots:
    void theSureStakeIsTheFewestDiceThatCannotMiss() {
        TestTable table = spendingWith(1, 2, 3);
        const auto sureStake = [&](const char *use) { return table.ask("sure-stake", {{"use", use}}).toInt(); };
        // Six dice can all differ and twelve can be six pairs, so it takes seven for a pair and thirteen for three.
        QCOMPARE(sureStake("car"), 1);
        QCOMPARE(sureStake("job"), 7);
        QCOMPARE(sureStake("friends"), 13);
        table.houseRule("gain-is-one", 1);
        QCOMPARE(sureStake("friends"), 1);
    }

    void theGentlestTradeEmptiesNothingIfItCan() {
        const QJsonValue usual = spendingWith(2, 2, 2).ask("gentlest-trade");
        QCOMPARE(usual["trade"].toObject(), parse("{'increase':'car','use':'job','pay':'friends'}"));
        const QJsonValue fewFriends = spendingWith(2, 2, 1).ask("gentlest-trade");
        QVERIFY(fewFriends["safe"].toBool());
        QVERIFY(fewFriends["trade"]["pay"] != "friends");
        // Paying takes a last die, and so may any burn.
        QCOMPARE(spendingWith(1, 1, 1).ask("gentlest-trade")["safe"], false);
    }

    void all27Combinations_data() {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<int>("burnDice");
        QTest::addColumn<QList<int>>("after");
        // Worked from the rulings for Car 6, Job 4, Friends 2, a stake that matches 3 and a burn that matches 3.
        const auto row = [](const char *choice, int burnDice, const QList<int> &after) {
            QTest::newRow(choice) << choice << burnDice << after;
        };
        row("car job friends", 0, {9, 4, 1});
        row("car friends job", 0, {8, 3, 2});
        row("job car friends", 0, {6, 7, 1});
        row("job friends car", 0, {5, 6, 2});
        row("friends car job", 0, {6, 3, 5});
        row("friends job car", 0, {5, 4, 5});
        row("car job job", 13, {9, 1, 2});
        row("car friends friends", 10, {8, 4, 0});
        row("job car car", 13, {3, 7, 2});
        row("job friends friends", 8, {6, 6, 0});
        row("friends car car", 11, {3, 4, 5});
        row("friends job job", 9, {6, 1, 5});
        row("car car job", 13, {6, 4, 2});
        row("car car friends", 11, {6, 4, 2});
        row("job job car", 13, {6, 4, 2});
        row("job job friends", 9, {6, 4, 2});
        row("friends friends car", 10, {6, 4, 1});
        row("friends friends job", 8, {6, 4, 1});
        for (const char *choice :
             {"car car car", "car job car", "car friends car", "job car job", "job job job", "job friends job",
              "friends car friends", "friends job friends", "friends friends friends"})
            row(choice, 0, {});
    }
    void all27Combinations() {
        QFETCH(const QString, choice);
        QFETCH(const int, burnDice);
        QFETCH(const QList<int>, after);
        TestTable table = spendingWith(6, 4, 2);
        const QStringList parts = choice.split(' ');
        const QString action = trade(parts[0], parts[1], parts[2], 5);
        if (after.isEmpty()) {
            VERIFY_HAS(table.refusal(action), "can't pay with the resource that you increase");
            return;
        }
        table.roll({3}, action);
        if (burnDice > 0)
            QCOMPARE(table.roll({3}, "{'do':'burn'}").rolls[0].count, burnDice);
        VERIFY_HAS(table.refusal("{'do':'burn'}"), "No burn");
        QCOMPARE(resourcesOf(table), after);
        QCOMPARE(table.racer("A").victory, 7);
    }

    void theTextsTwoExamples() {
        TestTable table = spendingWith(6, 4, 2);
        TestTable burning = table;
        table.play(trade("car", "job", "friends", 1));
        QCOMPARE(resourcesOf(table), QList({7, 4, 1}));
        burning.play(trade("car", "job", "job", 1));
        VERIFY_HAS(burning.refusal("{'do':'end-scene'}"), "burn is still");
        burning.play("{'do':'burn','dice':'11123345566'}");
        QCOMPARE(resourcesOf(burning), QList({7, 1, 2}));
    }

    void spendingHasItsLimits() {
        TestTable table = spendingWith(3, 0, 2);
        VERIFY_HAS(table.refusal(trade("car", "job", "friends", 1)), "Job must be at least 1d6");
        VERIFY_HAS(table.refusal(trade("car", "friends", "job", 1)), "Job must be at least 1d6");
        VERIFY_HAS(table.refusal(trade("job", "car", "friends", 13)), "from 1 to 12");
        VERIFY_HAS(table.refusal(trade("job", "car", "friends", 0)), "from 1 to 12");
        table.play(trade("job", "car", "friends", 1));
        VERIFY_HAS(table.refusal(trade("job", "car", "friends", 1)), "1 time in a scene");
        table.play("{'do':'end-scene'}");
        table.play("{'do':'start-life','racer':'B'}");
        VERIFY_HAS(table.refusal(trade("job", "car", "friends", 1)), "after the scene's contest");
    }

    void houseRulesChangeTheGainAndTheBurn() {
        TestTable table = spendingWith(6, 4, 2);
        table.houseRule("gain-is-one", 1);
        table.houseRule("self-burn-also-pays", 1);
        table.roll({4}, trade("car", "car", "job", 5));
        table.roll({2}, "{'do':'burn'}");
        QCOMPARE(resourcesOf(table), QList({5, 3, 2}));
    }

    void whatIsBoughtForTheCarJoinsItsParts() {
        TestTable table = spendingWith(6, 4, 2);
        table.play(trade("car", "job", "friends", 1));
        table.play("{'do':'bought','text':'Turbo'}");
        QCOMPARE(table.racer("A").parts.value(0).name, "Turbo");
    }
};

GLOVEBOX_SUITE(UpgradeTest)

} // namespace glovebox::test

#include "upgrade_test.moc"
