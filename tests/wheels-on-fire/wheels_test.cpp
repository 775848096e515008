#include "core/games/wheels-on-fire/rules.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

#include <stdexcept>

namespace glovebox::test {

using namespace wheels;

namespace {

constexpr int fumble = -1;

/// A legal starting sheet. It drives on 7 dice, changes speed on 6, and attacks on 9.
Driver stock() {
    Driver driver;
    driver.body.ratings = {{2}, {2}, {4}, {2}, {2}};
    driver.vehicle.ratings = {{3}, {3}, {2}, {4}, {3}};
    driver.skills = {{"vehicle-attack", 5}, {"dodge-and-escape", 4}, {"mechanics", 3},
                     {"navigation", 3},     {"notice", 5},           {"stealth", 5}};
    driver.qualities = {{"Lucky"}};
    driver.powers = {Power::Empathy};
    driver.bonuses = {{Feature::Ejection, {}, {}}};
    return driver;
}

Driver armed(Weapon weapon) {
    Driver driver = stock();
    driver.mounts = {{weapon, 1, shotsInMount}};
    return driver;
}

Driver fitted(Feature feature, const QString &terrain = {}) {
    Driver driver = stock();
    driver.bonuses = {{feature, {}, terrain}};
    return driver;
}

/// A game in memory. Player "PA" has driver "A", and so on; equal drivers take turns in that order.
class Paddock {
public:
    explicit Paddock(const QList<Driver> &drivers = {stock(), stock()}) {
        play("{'do':'join','name':'GM','gm':true}");
        // Otherwise the first roll would begin the evening, and bring everyone its Glory.
        play("{'do':'start-evening'}");
        for (const Driver &driver : drivers) {
            const QString name(QChar('A' + static_cast<int>(m_names.size())));
            m_names.append(name);
            QJsonObject file = json::write(driver) | QJsonObject{{"name", name}};
            for (const char *key : {"id", "seat", "status"})
                file.remove(key);
            apply({{"do", "join"}, {"name", "P" + name}});
            apply({{"do", "import-character"}, {"player", "P" + name}, {"character", file}, {"overrule", true}});
        }
    }

    /// Gives each roll that many successes, or below 0 that many 1s. A hit location takes its face.
    Entry play(const QString &text, const QList<int> &results = {}) {
        QJsonObject action = parse(text);
        QJsonArray dice;
        for (const int result : results) {
            const Roll wanted = rehearse(action).entry.rolls.value(dice.size());
            QJsonArray faces;
            for (int die = 0; die < wanted.count; ++die) {
                const int face = result > 0 ? 10 : 1;
                faces.append(die < std::abs(result) ? face : 2);
            }
            dice.append(wanted.purpose == "roll.location" ? QJsonArray{result} : faces);
            action["dice"] = dice;
        }
        if (rehearse(action).entry.rolls.size() != results.size())
            throw std::invalid_argument("another number of rolls is wanted: " + text.toStdString());
        return apply(action);
    }
    Entry apply(const QJsonObject &action) {
        const Position::Step step = rehearse(action);
        m_position = step.next;
        return step.entry;
    }
    QString refusal(const QString &text) const {
        return refusalOf([&] { rehearse(parse(text)); });
    }
    void set(const QString &name, const QString &what, int to) {
        apply({{"do", "correct"}, {"character", name}, {"what", what}, {"to", to}});
    }
    void start(const QString &course = "Sample course") {
        apply({{"do", "start-run"}, {"course", course}, {"drivers", m_names}});
    }
    void startOn(const QString &fields) {
        play("{'do':'set-course','name':'Here'," + fields + "}");
        start("Here");
    }
    void chase() { apply({{"do", "start-run"}, {"quarry", "A"}, {"drivers", m_names}}); }
    Entry drive(const QList<int> &results) { return play("{'do':'drive'}", results); }
    void coast() { play("{'do':'coast'}"); }
    void shrugOff() { play("{'do':'roll-damage'}", {0, 0}); }

    State state() const { return json::as<State>(m_position.state().save(), "state"); }
    Driver driver(const QString &name) const {
        const State now = state();
        return characterIn(now.characters, {0, name});
    }
    Run run() const { return state().runs.value(0); }
    Harm harm() const { return state().harms.value(0); }
    Entrant entrant(const QString &name) const {
        Run now = run();
        return entrantOf(now, driver(name));
    }
    QString places() const {
        const State now = state();
        QString names;
        for (const int id : run().places)
            names += characterIn(now.characters, {id}).name;
        return names;
    }

private:
    Position::Step rehearse(const QJsonObject &action) const {
        QRandomGenerator random(1);
        return m_position.after(Action::fromJson(action), random, QDateTime::fromSecsSinceEpoch(0));
    }

    Position m_position{wheels::game()};
    QJsonArray m_names;
};

/// Each roll as its dice and Difficulty, such as "7@6 5@8".
QString pools(const Entry &entry) {
    QStringList all;
    for (const Roll &roll : entry.rolls)
        all.append(QString("%1@%2").arg(roll.count).arg(roll.litFrom));
    return all.join(' ');
}

QString onDraft(const QString &action, const QString &fields = {}) {
    return "{'do':'" + action + "','character':'N'" + (fields.isEmpty() ? "" : "," + fields) + "}";
}

Paddock withDraft(const QList<Driver> &others = {}) {
    Paddock table(others);
    table.play("{'do':'join','name':'PN'}");
    table.play("{'do':'new-character','player':'PN','name':'N'}");
    return table;
}

QString attackWith(const QString &weapon) {
    return "{'do':'attack','target':'B','weapon':'" + weapon + "'}";
}

} // namespace

class WheelsTest : public QObject {
    Q_OBJECT

private slots:
    void aDriverIsMadeWithinTheBudgets() {
        Paddock table = withDraft();
        VERIFY_HAS(table.refusal(onDraft("finish-character")), "Abilities take 12 points, not 5");
        table.play(onDraft("set-rank", "'ability':'Balls','to':6"));
        VERIFY_HAS(table.refusal(onDraft("set-rank", "'ability':'cool','to':5")), "12 points, not 13");
        VERIFY_HAS(table.refusal(onDraft("set-rank", "'ability':'balls','to':7")), "at most 5");
        table.play(onDraft("set-rank", "'ability':'cool','to':4"));
        for (const QString skill : {"notice", "stealth", "brawling", "firearms", "medicine"})
            table.play(onDraft("set-rank", "'to':5,'skill':'" + skill + "'"));
        VERIFY_HAS(table.refusal(onDraft("set-rank", "'skill':'mechanics','to':1")), "25 points, not 26");
        VERIFY_HAS(table.refusal(onDraft("finish-character")), "2 picks");
        table.play(onDraft("set-rank", "'skill':'notice','to':6"));
        VERIFY_HAS(table.refusal(onDraft("finish-character")), "Grand Mastery raises two");
        table.play(onDraft("set-rank", "'skill':'stealth','to':6"));
        VERIFY_HAS(table.refusal(onDraft("toggle-power", "'power':'healing'")), "not 3");

        VERIFY_HAS(table.refusal(onDraft("set-rank", "'part':'speed','to':6")), "next generation");
        table.play(onDraft("add-feature", "'feature':'next-generation','part':'speed'"));
        table.play(onDraft("set-rank", "'part':'speed','to':6"));
        table.play(onDraft("set-rank", "'part':'handling','to':4"));
        VERIFY_HAS(table.refusal(onDraft("finish-character")), "15 dice, not 13");
        table.play(onDraft("set-rank", "'part':'armour','to':3"));
        table.play(onDraft("set-weapon", "'weapon':'missile','count':4"));
        VERIFY_HAS(table.refusal(onDraft("set-weapon", "'weapon':'mines','count':1")), "room for 4");
        VERIFY_HAS(table.refusal(onDraft("add-feature", "'feature':'atv'")), "1 bonus feature");
        table.play(onDraft("finish-character"));
        QCOMPARE(table.driver("N").mount(Weapon::Missile).ammo, 20);
    }

    void theSettingAndTheGroupLimitPerks() {
        Driver champion = stock();
        champion.qualities = {{"Dead shot", true}};
        Paddock table = withDraft({champion});
        VERIFY_HAS(table.refusal(onDraft("set-quality", "'name':'dead shot','grade':'major'")), "A holds this one");
        QCOMPARE(table.refusal(onDraft("set-quality", "'name':'Dead shot','grade':'minor'")), "");
        table.play("{'do':'set-setting','postCollapse':false,'gritty':true}");
        VERIFY_HAS(table.refusal(onDraft("set-quality", "'name':'Calm','grade':'major'")), "gritty");
        VERIFY_HAS(table.refusal(onDraft("toggle-power", "'power':'telepathy'")), "Before the Collapse");
        table.play(onDraft("toggle-power", "'power':'danger-sense'"));
    }

    void anExtraHasNoBudget() {
        Paddock table;
        table.play("{'do':'new-character','player':'GM','name':'N'}");
        table.play(onDraft("set-rank", "'part':'armour','to':9"));
        table.play(onDraft("finish-character"));
        table.play("{'do':'start-evening'}");
        QCOMPARE(table.driver("N").glory, 0);
        QCOMPARE(table.driver("A").glory, 1);
    }

    void aTaskCountsDiceAtOrOverItsDifficulty() {
        Paddock table;
        const Entry entry = table.apply(parse("{'do':'task','character':'A','skill':'mechanics','difficulty':7,'edge':{"
                                              "'ability':'brains'},'dice':[[7,6,10,1,8]]}"));
        QCOMPARE(pools(entry), "5@7");
        QCOMPARE(table.driver("A").carried, 2);
        QCOMPARE(pools(table.play("{'do':'task','character':'A','part':'speed'}", {1})), "6@6");
        QCOMPARE(pools(table.play("{'do':'task','character':'A','power':'empathy'}", {1})), "2@6");
        QCOMPARE(pools(table.play("{'do':'task','character':'A','part':'sensors','edge':{'quality':'lucky'}}", {1})),
                 "5@5");
        VERIFY_HAS(table.refusal("{'do':'task','character':'A','power':'healing'}"), "doesn't have that power");
    }

    void freeAndCarriedSuccessesAreLostToAFumble() {
        Driver driver = stock();
        driver.qualities = {{"Ace", true}};
        Paddock table({driver});
        const QString task = "{'do':'task','character':'A','part':'handling','edge':{'quality':'Ace','carry':true}}";
        table.play("{'do':'start-scene'}");
        QCOMPARE(pools(table.play(task, {3})), "7@6");
        QCOMPARE(table.driver("A").carried, 3);
        Paddock unlucky = table;
        unlucky.play(task, {fumble});
        QCOMPARE(unlucky.driver("A").carried, 0);
        table.play(task, {0});
        QCOMPARE(table.driver("A").carried, 3);
        table.play("{'do':'end-scene'}");
        QCOMPARE(table.driver("A").carried, 0);
    }

    void aContestIsWonByTheDifference() {
        Paddock table;
        const QString contest = "{'do':'contest','first':{'character':'A','part':'speed'},'second':{'character':'B','"
                                "part':'handling','difficulty':8}}";
        QCOMPARE(pools(table.play(contest, {1, 4})), "6@6 7@8");
        QCOMPARE(table.driver("B").carried, 2);
        QCOMPARE(table.play(contest, {2, 2}).lines.constLast().kind, "contest.tied");
    }

    void gloryDoublesAPoolOrAddsFive() {
        Paddock table;
        const QString task = "{'do':'task','character':'A',%1,'edge':{'glory':%2}}";
        VERIFY_HAS(table.refusal(task.arg("'part':'handling'").arg(1)), "has 0 Glory");
        table.set("A", "glory", 20);
        VERIFY_HAS(table.refusal(task.arg("'part':'handling'").arg(8)), "at most 7");
        VERIFY_HAS(table.refusal(task.arg("'power':'empathy'").arg(6)), "at most 5");
        QCOMPARE(pools(table.play(task.arg("'part':'handling'").arg(7), {1})), "14@6");
        QCOMPARE(table.driver("A").glory, 13);
    }

    void oddsMatchEveryPossibleRoll() {
        QVERIFY(std::abs(Cli().run({"odds", "wheels", "7", "--json"}).json()["fumble"].toDouble() - 0.006174) < 1e-6);
        for (const int difficulty : {2, 6, 10}) {
            QMap<QString, int> ways;
            for (int roll = 0; roll < 1000; ++roll) {
                const QList<int> faces{roll % 10 + 1, roll / 10 % 10 + 1, roll / 100 + 1};
                const auto hits =
                    std::count_if(faces.begin(), faces.end(), [&](int face) { return face >= difficulty; });
                ++ways[hits == 0 && faces.contains(1) ? "fumble" : QString::number(hits)];
            }
            const QJsonValue odds =
                Cli().run({"odds", "wheels", "3", "--difficulty", QString::number(difficulty), "--json"}).json();
            for (const QString key : {"fumble", "0", "1", "2", "3"})
                QVERIFY2(std::abs(odds[key].toDouble(-1) - ways[key] / 1000.0) < 1e-12, qPrintable(key));
        }
        QVERIFY(Cli().run({"odds", "wheels", "3", "--difficulty", "11"}).code != 0);
    }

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

    void repairsCostMoneyOrAmmunition() {
        Driver driver = armed(Weapon::Missile);
        driver.bonuses = {{Feature::Nanobots, Part::Armour, {}}};
        Paddock table({driver});
        table.set("A", "armour", 1);
        const QString repair = "{'do':'repair','character':'A','part':'armour'}";
        VERIFY_HAS(table.refusal(repair), "$500 a die");
        table.set("A", "money", 700);
        table.play(repair);
        table.play("{'do':'repair','character':'A','part':'armour','ammo':'missile'}");
        QCOMPARE(table.driver("A").money, 200);
        QCOMPARE(table.driver("A").mount(Weapon::Missile).ammo, 4);
        VERIFY_HAS(table.refusal(repair), "whole");
    }

    void improvementsHaveTheirPrices() {
        for (const auto &[fields, glory, dollars] : {std::tuple{"'do':'set-rank','skill':'mechanics','to':5", 18, 0},
                                                     {"'do':'set-rank','ability':'cool','to':3", 15, 0},
                                                     {"'do':'set-rank','part':'armour','to':4", 20, 20000},
                                                     {"'do':'set-weapon','weapon':'mines','count':1", 10, 10000},
                                                     {"'do':'set-quality','name':'Calm','grade':'minor'", 20, 0},
                                                     {"'do':'add-feature','feature':'hovering'", 20, 20000}}) {
            Paddock table;
            const QString action = QString("{'character':'A',%1}").arg(fields);
            table.set("A", "money", dollars);
            table.set("A", "glory", glory - 1);
            VERIFY_HAS(table.refusal(action), QString("costs %1 Glory").arg(glory));
            table.set("A", "glory", glory);
            table.play(action);
            QCOMPARE(table.driver("A").glory + table.driver("A").money, 0);
        }
        VERIFY_HAS(Paddock().refusal("{'do':'toggle-power','character':'A','power':'healing'}"), "Glory only buys");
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

GLOVEBOX_SUITE(WheelsTest)

} // namespace glovebox::test

#include "wheels_test.moc"
