#include "tests/support/suites.h"
#include "tests/wheels-on-fire/paddock.h"

namespace glovebox::wheels {

class WheelsRunTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleCourseIsRunLegByLeg() {
        Paddock table;
        table.start();
        for (const auto &[difficulty, needed] : {std::pair{4, 4}, {6, 2}, {8, 1}, {5, 2}, {9, 1}, {4, 6}}) {
            QCOMPARE(table.run().needed(table.entrant("A")), needed);
            QCOMPARE(pools(table.drive({needed})), QString("7@%1").arg(difficulty));
            QCOMPARE(table.entrant("A").progress, 0);
            table.drive({7});
        }
        QCOMPARE(table.places(), "BA");
        QCOMPARE(table.driver("B").glory, 8);
        QCOMPARE(table.driver("B").money, 5000);
        QCOMPARE(table.driver("A").glory, 2);
        table.play("{'do':'end-scene'}");
    }

    void lapsNeedASuccessForEveryTwenty() {
        Driver quick = stock();
        quick.rating(Part::Speed).rank = 5;
        Paddock table({stock(), quick});
        VERIFY_HAS(table.refusal("{'do':'set-course','name':'X','kind':'laps','difficulty':7}"), "4, 5 or 6");
        table.startOn("'kind':'laps','laps':50,'difficulty':4,'glory':7");
        table.drive({2});
        QCOMPARE(table.entrant("B").progress, 2);
        VERIFY_HAS(table.refusal("{'do':'end-scene'}"), "isn't over");
        table.drive({0});
        table.drive({1});
        table.drive({2});
        QCOMPARE(table.places(), "BA");
        QCOMPARE(table.driver("A").glory, 1);
    }

    void speedTradesDifficultyForLength() {
        Paddock table;
        table.start();
        QCOMPARE(pools(table.play("{'do':'change-speed','steps':5}", {5})), "6@5");
        QCOMPARE(table.run().needed(table.entrant("A")), 1);
        VERIFY_HAS(table.refusal("{'do':'change-speed','steps':-1}"), "one Speed roll");
        QCOMPARE(pools(table.drive({1})), "7@7");
        QCOMPARE(table.entrant("A").leg, 1);
        QCOMPARE(pools(table.play("{'do':'change-speed','steps':-2}", {1})), "6@6");
        QCOMPARE(pools(table.drive({4})), "7@3");
        QCOMPARE(table.entrant("B").leg, 0);
        table.play("{'do':'change-speed','steps':1}", {fumble});
        QCOMPARE(table.harm().dice, 6);
        VERIFY_HAS(table.refusal("{'do':'drive'}"), "Settle the damage");
    }

    void anAtvEasesTerrain() {
        Paddock table({stock(), fitted(Feature::Atv), fitted(Feature::Atv, "ice"), fitted(Feature::Atv, "sand")});
        table.startOn("'legs':[{'name':'Lake','difficulty':5,'successes':9,'terrain':'Ice','penalty':2}]");
        for (const char *pool : {"7@7", "7@6", "7@5", "7@7"})
            QCOMPARE(pools(table.drive({1})), pool);
    }

    void aManoeuvreCostsSuccessesOrCrashes() {
        Paddock table;
        table.start();
        table.set("B", "progress", 2);
        const QString manoeuvre = "{'do':'manoeuvre','target':'B'}";
        for (const auto &[own, theirs, crashes] : {std::tuple{3, 1, 0}, {4, 1, 1}, {1, fumble, 1}, {3, fumble, 3}}) {
            Paddock attempt = table;
            attempt.play(manoeuvre, {own, theirs});
            QCOMPARE(attempt.entrant("B").progress, 0);
            QCOMPARE(attempt.state().harms.size(), crashes);
        }
        table.set("B", "leg", 1);
        VERIFY_HAS(table.refusal(manoeuvre), "same leg");
    }

    void aStuntPaysOnceAndCanBeStolen() {
        Paddock table({fitted(Feature::Uplink), stock()});
        table.set("A", "glory", 10);
        table.start();
        const QString stunt = "{'do':'stunt','stunt':'Jump the gorge'}";
        QCOMPARE(pools(table.play(stunt, {1})), "7@8");
        QCOMPARE(table.driver("A").glory, 16);
        VERIFY_HAS(table.refusal(stunt), "Only the first");
        table.play("{'do':'manoeuvre','target':'A'}", {2, 1});
        QCOMPARE(table.driver("B").glory, 6);
        QCOMPARE(table.driver("A").glory, 15);
    }

    void damageRolledElsewhereStillPassesTheTurn() {
        Paddock table;
        table.start();
        table.drive({fumble});
        table.play("{'do':'cut-away'}");
        table.shrugOff();
        table.play("{'do':'resume','scene':1}");
        QCOMPARE(table.run().current, 1);
    }

    void aQuarryEscapesWithALeadOfFive() {
        Paddock table;
        table.chase();
        VERIFY_HAS(table.refusal("{'do':'drive'}"), "quarry chooses");
        table.play("{'do':'add-leg','name':'The mall','difficulty':8,'successes':3}");
        QCOMPARE(pools(table.drive({3})), "7@8");
        table.drive({1});
        table.play("{'do':'add-leg','name':'Ramp','difficulty':5,'successes':6}");
        table.drive({2});
        table.coast();
        QCOMPARE(table.places(), "");
        table.drive({1});
        QCOMPARE(table.places(), "AB");
        QCOMPARE(table.driver("A").wins, 0);
    }

    void aPursuerWaitsOnTheQuarrysLeg() {
        Paddock table;
        table.chase();
        table.play("{'do':'add-leg','name':'The mall','difficulty':6,'successes':3}");
        table.drive({1});
        table.drive({5});
        QCOMPARE(table.entrant("B").leg, 0);
        QCOMPARE(table.entrant("B").progress, 2);
        table.drive({2});
        table.drive({1});
        QCOMPARE(table.entrant("B").leg, 1);
    }

    void aChaseCanEndOnOneRoll() {
        Paddock table;
        table.chase();
        for (int leg = 0; leg < 2; ++leg)
            table.play("{'do':'add-leg','name':'Alley','difficulty':6,'successes':1}");
        VERIFY_HAS(table.refusal("{'do':'end-chase'}"), "needs a crash");
        Paddock caught = table;
        caught.drive({fumble});
        caught.shrugOff();
        QCOMPARE(pools(caught.play("{'do':'end-chase'}", {1})), "9@6");
        QCOMPARE(caught.places(), "BA");

        table.drive({1});
        Paddock crashed = table;
        crashed.drive({fumble});
        crashed.shrugOff();
        crashed.play("{'do':'end-chase'}", {0});
        QCOMPARE(crashed.places(), "");
        table.coast();
        table.drive({1});
        QCOMPARE(pools(table.play("{'do':'end-chase'}", {1})), "8@6");
        QCOMPARE(table.places(), "AB");
    }

    void theLastOnTheRoadStillHasTheTurnThatDecidesSecondPlace() {
        Paddock table({stock(), stock(), stock()});
        table.startOn("'legs':[{'name':'Straight','difficulty':6,'successes':2}]");
        for (const int successes : {2, 1, 1, 1})
            table.drive({successes});
        QVERIFY(!table.run().isOver());
        table.drive({4});
        QCOMPARE(table.run().places, (QList{table.driver("A").id, table.driver("C").id, table.driver("B").id}));
    }
};

GLOVEBOX_SUITE(WheelsRunTest)

} // namespace glovebox::wheels

#include "wheels_run_test.moc"
