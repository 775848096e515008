#include "tests/support/suites.h"
#include "tests/wheels-on-fire/paddock.h"

namespace glovebox::wheels {

namespace {

QString attackWith(const QString &weapon) {
    return "{'do':'attack','target':'B','weapon':'" + weapon + "'}";
}

} // namespace

class WheelsCombatTest : public QObject {
    Q_OBJECT

private slots:
    void weaponsHaveTheirAccuracyDamageAndReach() {
        for (const auto &[weapon, accuracy, damage, reach, ammo] : {std::tuple{Weapon::Missile, 2, 5, 1, 4},
                                                                    {Weapon::Homing, 3, 3, 2, 4},
                                                                    {Weapon::Autocannon, 0, 7, 1, 4},
                                                                    {Weapon::MachineGun, 1, 1, 0, 5},
                                                                    {Weapon::Molotov, 0, 2, 0, 4},
                                                                    {Weapon::Gas, 0, 10, 0, 4}}) {
            Paddock table({armed(weapon), stock()});
            table.start();
            table.set("B", "leg", reach + 1);
            VERIFY_HAS(table.refusal(attackWith(keyOf(weapon))), "reaches");
            table.set("B", "leg", reach);
            QCOMPARE(pools(table.play(attackWith(keyOf(weapon)), {3, 1})), QString("%1@6 7@6").arg(9 + accuracy));
            QCOMPARE(table.harm().dice, damage);
            QCOMPARE(table.harm().carried, 2);
            QCOMPARE(table.driver("A").mount(weapon).ammo, ammo);
        }
        for (const auto &[driver, weapon, damage] :
             {std::tuple{stock(), "ram", 4}, {armed(Weapon::Spar), "ram", 8}, {stock(), "signature", 2}}) {
            Paddock table({driver, stock()});
            table.start();
            table.play(attackWith(weapon), {1, 0});
            QCOMPARE(table.harm().dice, damage);
        }
    }

    void someAttacksAreRefused() {
        Paddock table({armed(Weapon::Missile), stock()});
        table.start();
        VERIFY_HAS(table.refusal(attackWith("autocannon")), "doesn't mount");
        table.set("A", "missile", 0);
        VERIFY_HAS(table.refusal(attackWith("missile")), "out of ammunition");
        table.play("{'do':'set-setting','postCollapse':false}");
        VERIFY_HAS(table.refusal(attackWith("missile")), "Before the Collapse");
        table.play(attackWith("ram"), {2, 2});
        QVERIFY(table.state().harms.isEmpty());
    }

    void trapsTestWhoeverEnters() {
        const auto laid = [](Weapon weapon, const Driver &victim) {
            Paddock table({armed(weapon), victim});
            table.start();
            table.set("A", "leg", 1);
            table.play(attackWith(keyOf(weapon)));
            return table;
        };
        Paddock mines = laid(Weapon::Mines, fitted(Feature::Hovering));
        mines.drive({4, 0});
        QCOMPARE(mines.harm().dice, 10);
        QVERIFY(mines.run().traps.isEmpty());

        Paddock oil = laid(Weapon::Oil, stock());
        QCOMPARE(pools(oil.drive({4, 0})), "7@4 7@7");
        QCOMPARE(oil.harm().dice, 6);
        Paddock hovering = laid(Weapon::Oil, fitted(Feature::Hovering));
        hovering.drive({4});
        QVERIFY(hovering.state().harms.isEmpty());

        Paddock caltrops = laid(Weapon::Caltrops, stock());
        caltrops.drive({4, 0});
        QCOMPARE(pools(caltrops.play("{'do':'roll-damage'}", {4, 1})), "5@6 3@6");
        QCOMPARE(caltrops.driver("B")[Part::Speed].dice(), 3);
        QCOMPARE(caltrops.driver("B")[Part::Handling].dice(), 2);
    }

    void smokeBlindsEvenWhenResisted() {
        Paddock table({armed(Weapon::Molotov), stock()});
        table.start();
        table.play(attackWith("molotovs"), {1, 0});
        table.play("{'do':'roll-damage'}", {1, 3});
        const QString look = "{'do':'task','character':'B','part':'sensors'}";
        QCOMPARE(pools(table.play(look, {1})), "4@6");
        table.coast();
        QCOMPARE(pools(table.play(look, {1})), "5@6");
    }

    void gasStunsUntilTheSceneEnds() {
        Paddock sealed({armed(Weapon::Gas), fitted(Feature::LifeSupport)});
        sealed.start();
        sealed.play(attackWith("poison-gas"), {1, 0});
        QVERIFY(sealed.state().harms.isEmpty());

        Paddock table({armed(Weapon::Gas), stock()});
        table.start();
        table.play(attackWith("poison-gas"), {1, 0});
        QCOMPARE(pools(table.play("{'do':'roll-damage'}", {5, 1, 5})), "10@6 2@6 1@1");
        table.play("{'do':'take-wound'}");
        QCOMPARE(table.driver("B")[Ability::Reflexes].dice(), 2);
        table.play("{'do':'abandon-scene'}");
        QCOMPARE(table.driver("B")[Ability::Reflexes].dice(), 4);
    }

    void anArenaBurnsFiveTurnsForEachDieOfHandling() {
        Paddock table({stock(), fitted(Feature::PowerPlant)});
        table.startOn("'kind':'arena'");
        VERIFY_HAS(table.refusal("{'do':'drive'}"), "no legs");
        for (int turn = 0; turn < 2 * 14; ++turn)
            table.coast();
        QCOMPARE(table.places(), "");
        table.coast();
        QCOMPARE(table.places(), "BA");
        table.play("{'do':'end-scene'}");
        table.play("{'do':'refit','character':'A'}");
        VERIFY_HAS(table.refusal("{'do':'travel','character':'A','km':301}"), "300 km");
        table.play("{'do':'travel','character':'B','km':5000}");
    }

    void woundsTakeDiceByTheirRanks() {
        for (const auto &[damage, left] : {std::pair{1, 3}, {4, 3}, {5, 2}, {7, 2}, {8, 1}, {9, 1}, {10, 0}, {30, 0}}) {
            Rating rating{4};
            rating.wound(damage, false);
            QCOMPARE(rating.dice(), left);
        }
        Body body;
        QCOMPARE(body.locate(2), 0);
        QCOMPARE(body.locate(3), 1);
        body.ratings[4].lost = body.ratings[0].lost = 1;
        QCOMPARE(body.locate(10), 1);
    }

    void aThreatIsResistedLocatedAndHealed() {
        Paddock table;
        table.set("A", "carried", 2);
        table.set("B", "glory", 1);
        table.play("{'do':'threaten','target':'B','threat':'knife','by':'A','armour':1}");
        QCOMPARE(pools(table.play("{'do':'roll-damage'}", {4, 1, 1})), "4@6 3@6 1@1");
        QCOMPARE(table.harm().wound, 5);
        const QString reroll = "{'do':'reroll-location','character':'B'}";
        table.play(reroll, {6});
        VERIFY_HAS(table.refusal(reroll), "costs 1 Glory");
        table.play("{'do':'take-wound'}");
        QCOMPARE(table.driver("B")[Ability::Reflexes].dice(), 2);
        table.play("{'do':'rest','days':1}");
        QCOMPARE(table.driver("B")[Ability::Reflexes].dice(), 3);
    }

    void aWoundToTheDisabledIsTheEnd() {
        Paddock table;
        table.play("{'do':'threaten','target':'A','threat':'explosion'}");
        QVERIFY(table.state().harms.isEmpty());
        for (const QString &ability : keysOf(Ability{}))
            table.set("A", ability, 0);
        table.play("{'do':'threaten','target':'A','threat':'fall','times':3}");
        QCOMPARE(pools(table.play("{'do':'roll-damage'}", {1})), "6@6");
        table.play("{'do':'rest','days':30}");
        QVERIFY(table.driver("A").body.isDisabled());
    }

    void aTrapOnTheFirstLegTestsTheNextToDriveThere() {
        Paddock table({armed(Weapon::Mines), stock(), stock()});
        table.start();
        table.set("B", "leg", 1);
        table.play(attackWith("mines"));
        QCOMPARE(pools(table.drive({1})), "7@6");
        QCOMPARE(pools(table.drive({1, 0})), "7@4 7@6");
        QCOMPARE(table.harm().target, table.driver("C").id);
        QVERIFY(table.run().traps.isEmpty());
    }

    void fumbledDamageLosesTheOutcome() {
        Paddock table;
        table.start();
        table.play(attackWith("ram"), {4, 1});
        Paddock failed = table;
        failed.play("{'do':'roll-damage'}", {0, 0, 1});
        QCOMPARE(failed.harm().wound, 3);
        const Entry entry = table.play("{'do':'roll-damage'}", {fumble, 0});
        QVERIFY(table.state().harms.isEmpty());
        // With the 3 carried, any success beats 3 dice of Armour, and a plain failure does unless all 3 succeed.
        const double fails = std::pow(0.4, 4);
        const double succeeds = 1 - std::pow(0.5, 4);
        VERIFY_HAS(game().chances(entry.rolls), percent(succeeds + fails * 7 / 8, 0) + " to wound");
    }

    void aListedThreatHasALimit() {
        Paddock table;
        const QString blast = "{'do':'threaten','target':'A','threat':'explosion','vehicle':true,'times':6}";
        Paddock raised = table;
        table.play(blast);
        QCOMPARE(table.harm().dice, 60);
        raised.play("{'do':'set-house-rule','rule':'largest-threat','value':100}");
        raised.play(blast);
        QCOMPARE(raised.harm().dice, 72);
    }

    void abandoningASceneLeavesWhatBelongsToAnother() {
        Paddock table;
        table.start();
        table.set("B", "carried", 2);
        table.drive({fumble});
        table.play("{'do':'cut-away'}");
        table.play("{'do':'start-scene'}");
        table.play("{'do':'threaten','target':'B','threat':'rifle'}");
        table.play("{'do':'abandon-scene'}");
        QCOMPARE(table.state().harms.size(), 1);
        QCOMPARE(table.harm().target, table.driver("A").id);
        QCOMPARE(table.driver("B").carried, 2);
        table.play("{'do':'abandon-scene','scene':1}");
        QVERIFY(table.state().harms.isEmpty());
        QCOMPARE(table.driver("B").carried, 0);
    }
};

GLOVEBOX_SUITE(WheelsCombatTest)

} // namespace glovebox::wheels

#include "wheels_combat_test.moc"
