#include "core/games/gears/rules.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {
namespace {

/// How many of the 216 throws of 3d6 come to at most this.
int throwsAtMost(int most) {
    int count = 0;
    for (int code = 0; code < 216; ++code)
        count += code % 6 + code / 6 % 6 + code / 36 + 3 <= most ? 1 : 0;
    return count;
}

/// A game of Gears in memory, with the GM's draft X and the players' drafts A and B.
class GearsTable {
public:
    GearsTable() {
        play({"{'do':'join','name':'GM','gm':true}", "{'do':'join','name':'P1'}", "{'do':'join','name':'P2'}",
              "{'do':'new-character','player':'P1','name':'A'}", "{'do':'new-character','player':'P2','name':'B'}",
              "{'do':'new-character','player':'GM','name':'X'}"});
    }

    void play(const QStringList &actions) {
        for (const QString &action : actions)
            told(action);
    }
    /// Plays an action, and gives its lines of the log.
    QString told(const QString &action) {
        const Position::Step step = rehearse(action);
        m_position = step.next;
        QStringList lines;
        for (const Line &line : step.entry.lines)
            lines.append(m_position.narrator().plain(line.kind, line.args));
        return lines.join(' ');
    }
    QString refusal(const QString &action) const {
        return refusalOf([&] { rehearse(action); });
    }
    QString chances(const QString &action) const { return gears::game().chances(rehearse(action).entry.rolls); }

    /// A has Agility 14, journeyman Security and Blades, and a sword. B is a physician in leather. X has Agility 10.
    void begin() {
        play({"{'do':'set-trait','character':'A','trait':'agility','to':14}",
              "{'do':'set-skill','character':'A','skill':'security','rank':2}",
              "{'do':'set-skill','character':'A','skill':'blades','rank':2}",
              "{'do':'add-talent','character':'A','name':'night-eyes'}",
              "{'do':'equip','character':'A','weapon':'sword'}",
              "{'do':'take-package','character':'B','package':'physician'}",
              "{'do':'equip','character':'B','armour':'leather'}",
              "{'do':'set-trait','character':'X','trait':'agility','to':10}"});
        for (const char *name : {"A", "B", "X"})
            told(QString("{'do':'finish-character','character':'%1'}").arg(name));
    }
    void beginFight() {
        begin();
        told("{'do':'start-fight','characters':['B','X','A']}");
    }

    gears::State state() const { return json::as<gears::State>(m_position.state().save(), "state"); }
    gears::Hero hero(const QString &name) const {
        const gears::State all = state();
        return characterIn(all.characters, {0, name});
    }
    QJsonValue shown(int character) const {
        return m_position.state().view(m_position.table()).value("characters")[character];
    }
    /// Whose turn it is and in which round, as `A1`.
    QString turn() const {
        const gears::State all = state();
        const gears::Fight fight = all.fights.value(0);
        return characterIn(all.characters, {fight.current}).name + QString::number(fight.round);
    }

private:
    Position::Step rehearse(const QString &action) const {
        QRandomGenerator random(1);
        return m_position.after(Action::fromJson(parse(action)), random, QDateTime::fromSecsSinceEpoch(1'800'000'000));
    }

    Position m_position{gears::game()};
};

} // namespace

class GearsTest : public QObject {
    Q_OBJECT

private slots:
    void startsWithAverageTraitsAndFiftyPoints() {
        const gears::Hero hero = GearsTable().hero("A");
        QCOMPARE(hero.traits.values(), QList<int>(6, 8));
        QCOMPARE(hero.points, 50);
        QCOMPARE(hero.hitPoints(), 16);
    }

    void chargesForPurchases_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<int>("cost");
        QTest::newRow("highest trait") << "'do':'set-trait','trait':'agility','to':16" << 16;
        QTest::newRow("lowest trait") << "'do':'set-trait','trait':'Presence','to':4" << -8;
        QTest::newRow("novice") << "'do':'set-skill','skill':'riding','rank':1" << 1;
        QTest::newRow("journeyman") << "'do':'set-skill','skill':'Sleight of Hand','rank':2" << 3;
        QTest::newRow("master") << "'do':'set-skill','skill':'riding','rank':3" << 6;
        QTest::newRow("advanced") << "'do':'set-skill','skill':'sorcery','rank':3" << 6;
        QTest::newRow("group") << "'do':'set-skill','skill':'science','speciality':'Optics','rank':2" << 3;
        QTest::newRow("listed talent") << "'do':'add-talent','name':'Duellist'" << 4;
        QTest::newRow("own talent") << "'do':'add-talent','name':'Sea legs','modifier':-1" << 4;
        QTest::newRow("gear") << "'do':'equip','armour':'plate'" << 0;
        QTest::newRow("burglar") << "'do':'take-package','package':'burglar'" << 4 + 3 + 3 + 1 + 4;
        QTest::newRow("soldier") << "'do':'take-package','package':'soldier'" << 4 + 2 + 3 + 1 + 1;
        QTest::newRow("physician") << "'do':'take-package','package':'physician'" << 4 + 3 + 1 + 4;
        QTest::newRow("envoy") << "'do':'take-package','package':'envoy'" << 4 + 3 + 1 + 4;
        QTest::newRow("wild") << "'do':'take-package','package':'raised-in-the-wild'" << 2 + 3 + 1 + 1;
        QTest::newRow("streets") << "'do':'take-package','package':'raised-on-the-streets'" << 2 + 1 + 1 + 4;
    }
    void chargesForPurchases() {
        QFETCH(const QString, fields);
        QFETCH(const int, cost);
        GearsTable table;
        table.play({"{'character':'A'," + fields + "}", "{'do':'finish-character','character':'A'}"});
        QCOMPARE(table.hero("A").points, 50 - cost);
    }

    void refundsADraft() {
        GearsTable table;
        table.play({"{'do':'set-skill','character':'A','skill':'riding','rank':3}",
                    "{'do':'add-talent','character':'A','name':'duellist'}",
                    "{'do':'set-skill','character':'A','skill':'riding','rank':0}",
                    "{'do':'remove-talent','character':'A','name':'Duellist'}"});
        QCOMPARE(table.hero("A").points, 50);
        QVERIFY(table.hero("A").skills.isEmpty());
    }

    void neverOverspendsExceptForAnExtra() {
        GearsTable table;
        for (const char *trait : {"strength", "agility", "stamina"})
            table.told(QString("{'do':'set-trait','character':'A','trait':'%1','to':16}").arg(trait));
        QCOMPARE(table.refusal("{'do':'set-skill','character':'A','skill':'riding','rank':2}"),
                 "That costs 3 points, with 2 left to spend.");
        QVERIFY(table.refusal("{'do':'take-package','character':'A','package':'envoy'}").startsWith("That costs 12"));
        table.play({"{'do':'set-trait','character':'X','trait':'strength','to':40}",
                    "{'do':'finish-character','character':'X'}"});
        QCOMPARE(table.hero("X").hitPoints(), 48);
    }

    void aPackageBuysOnlyWhatIsMissing() {
        GearsTable table;
        table.play({"{'do':'set-skill','character':'A','skill':'security','rank':3}",
                    "{'do':'add-talent','character':'A','name':'night-eyes'}",
                    "{'do':'take-package','character':'A','package':'burglar'}"});
        const gears::Hero hero = table.hero("A");
        QCOMPARE(hero.points, 50 - 6 - 4 - (4 + 3 + 1));
        QCOMPARE(hero.rankIn("security", {}), 3);
        QCOMPARE(hero.traits["agility"], 10);
        QCOMPARE(hero.talents.size(), 1);
    }

    void aPackageShowsWhatItWouldCost() {
        GearsTable table;
        QCOMPARE(table.shown(0)["packagePrices"]["burglar"], 4 + 3 + 3 + 1 + 4);
        table.told("{'do':'set-skill','character':'A','skill':'stealth','rank':1}");
        QCOMPARE(table.shown(0)["packagePrices"]["burglar"], 4 + 3 + 2 + 1 + 4);
    }

    void aDraftGivesUpAPackage() {
        GearsTable table;
        const QJsonObject fresh = json::write(table.hero("A"));
        const QString drop = "{'do':'drop-package','character':'A','package':'burglar'}";
        VERIFY_HAS(table.refusal(drop), "doesn't have that package");
        table.play({"{'do':'take-package','character':'A','package':'burglar'}", drop});
        QCOMPARE(json::write(table.hero("A")), fresh);

        table.play(
            {"{'do':'set-house-row','list':'packages','name':'Spy','cells':{'contents':'stealth 1, night-eyes'}}",
             "{'do':'take-package','character':'A','package':'burglar'}",
             "{'do':'take-package','character':'A','package':'Spy'}",
             "{'do':'set-skill','character':'A','skill':'security','rank':3}", drop});
        QCOMPARE(table.hero("A").rankIn("stealth", {}), 1);
        QCOMPARE(table.hero("A").rankIn("security", {}), 3);
        QCOMPARE(table.hero("A").points, 50 - 1 - 4 - 6);
        table.told("{'do':'finish-character','character':'A'}");
        VERIFY_HAS(table.refusal("{'do':'drop-package','character':'A','package':'Spy'}"), "nothing is sold back");
    }

    void aChangeOfPricesRepricesOnlyDrafts() {
        GearsTable table;
        table.play({"{'do':'set-trait','character':'A','trait':'agility','to':16}",
                    "{'do':'set-trait','character':'B','trait':'agility','to':16}",
                    "{'do':'finish-character','character':'B'}",
                    "{'do':'set-house-rule','rule':'trait-cost','value':8}"});
        QCOMPARE(table.shown(0)["points"], 50 - 8 * 8);
        QCOMPARE(table.shown(1)["points"], 50 - 8 * 2);
        VERIFY_HAS(table.refusal("{'do':'finish-character','character':'A'}"), "worth 64 points");
        table.play({"{'do':'set-trait','character':'A','trait':'agility','to':15}",
                    "{'do':'set-house-rule','rule':'starting-points','value':60}",
                    "{'do':'finish-character','character':'A'}"});
        QCOMPARE(table.hero("A").points, 60 - 7 * 8);
    }

    void takesAGroupOnceForEachSpecialisation() {
        GearsTable table;
        for (const char *tongue : {"Welsh", "Basque", "WELSH"})
            table.told(QString("{'do':'set-skill','character':'A','skill':'language','speciality':'%1','rank':1}")
                           .arg(tongue));
        QCOMPARE(table.hero("A").skills.size(), 2);
        QCOMPARE(table.hero("A").points, 48);
    }

    void resolvesTests_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("expected");
        QTest::newRow("routine") << "'character':'A','skill':'security','dice':['664']"
                                 << "A succeeds at Security: 16 against Mastery 16.";
        QTest::newRow("one over") << "'character':'A','skill':'security','dice':['665']"
                                  << "A fails at Security: 17 against Mastery 16.";
        QTest::newRow("challenging") << "'character':'A','skill':'security','modifier':2,'dice':['555']"
                                     << "A fails at Security: 15 + 2 = 17 against Mastery 16.";
        QTest::newRow("darkness") << "'character':'A','skill':'security','modifier':6,'dice':['433']"
                                  << "A succeeds at Security: 10 + 6 = 16 against Mastery 16.";
        QTest::newRow("talent")
            << "'character':'A','skill':'security','modifier':6,'talents':['Night eyes'],'dice':['444']"
            << "A succeeds at Security: 12 + 4 = 16 against Mastery 16.";
        QTest::newRow("untrained") << "'character':'A','skill':'riding','dice':['445']"
                                   << "A fails at Riding: 13 against Mastery 12.";
        QTest::newRow("trait") << "'character':'A','trait':'agility','dice':['455']"
                               << "A succeeds at Agility: 14 against Mastery 14.";
        QTest::newRow("novice") << "'character':'B','skill':'science','speciality':'Anatomy','dice':['334']"
                                << "B succeeds at Science (Anatomy): 10 against Mastery 10.";
        QTest::newRow("no automatic success") << "'character':'B','skill':'riding','modifier':4,'dice':['111']"
                                              << "B fails at Riding: 3 + 4 = 7 against Mastery 6.";
    }
    void resolvesTests() {
        QFETCH(const QString, fields);
        QFETCH(const QString, expected);
        GearsTable table;
        table.begin();
        const QString told = table.told("{'do':'test'," + fields + "}");
        QVERIFY2(told.contains(expected), qPrintable(told));
    }

    void resolvesOpposedTests_data() {
        QTest::addColumn<QString>("dice");
        QTest::addColumn<QString>("winner");
        QTest::newRow("larger margin, higher roll") << "'444','223'"
                                                    << "A";
        QTest::newRow("smaller margin") << "'445','222'"
                                        << "B";
        QTest::newRow("tie") << "'444','222'"
                             << "B";
        QTest::newRow("bare success") << "'455','333'"
                                      << "A";
        QTest::newRow("two failures") << "'555','666'"
                                      << "B";
    }
    void resolvesOpposedTests() {
        QFETCH(const QString, dice);
        QFETCH(const QString, winner);
        GearsTable table;
        table.begin();
        QVERIFY(table
                    .told("{'do':'oppose','actor':{'character':'A','trait':'agility'},'defender':{'character':'B','"
                          "trait':'agility'},'dice':[" +
                          dice + "]}")
                    .contains(winner + " gets the better"));
    }

    void oddsMatchEveryThrow() {
        for (int most = -5; most <= 25; ++most)
            QVERIFY(std::abs(gears::chanceOfAtMost(most) - throwsAtMost(most) / 216.0) < 1e-12);
    }

    void showsTheChanceOfATest() {
        GearsTable table;
        table.begin();
        QCOMPARE(table.chances("{'do':'test','character':'A','skill':'security','modifier':2}"), "91%");
        QCOMPARE(table.chances("{'do':'test','character':'A','skill':'security','modifier':6}"), "50%");
        QCOMPARE(table.chances("{'do':'damage','roll':'2d6'}"), "");
        for (int modifier = 0; modifier <= 10; ++modifier) {
            int wins = 0;
            for (int code = 0; code < 216 * 216; ++code) {
                const int margin = 14 - modifier - (code % 6 + code / 6 % 6 + code / 36 % 6 + 3);
                const int against = 8 - (code / 216 % 6 + code / 1296 % 6 + code / 7776 + 3);
                wins += margin >= 0 && margin > against ? 1 : 0;
            }
            QCOMPARE(table.chances(QString("{'do':'oppose','actor':{'character':'A','trait':'agility','modifier':%1},'"
                                           "defender':{'character':'B','trait':'agility'}}")
                                       .arg(modifier)),
                     percent(wins / 46656.0, 0));
        }
    }

    void printsOdds() {
        const Cli cli;
        const auto chance = [&](const char *modifier) {
            return cli.run({"odds", "gears", "16", "--modifier", modifier, "--json"}).json()["success"].toDouble();
        };
        QVERIFY(std::abs(chance("2") - 0.907407) < 1e-6);
        QCOMPARE(chance("6"), 0.5);
        QCOMPARE(chance("-2"), 1.0);
        QVERIFY(cli.run({"odds", "gears", "10"}).out.contains("50.00%"));
        QCOMPARE(cli.run({"odds", "gears", "high"}).code, 2);
    }

    void armourLessensDamageButNeverHeals() {
        GearsTable table;
        table.begin();
        QVERIFY(table.told("{'do':'damage','roll':'3d6+2','dice':['123']}").contains("Damage: 8."));
        VERIFY_HAS(table.told("{'do':'damage','roll':'3d6+2','target':'B','dice':['123']}"),
                   "Armour stops 2 of the 8.");
        QCOMPARE(table.hero("B").hitPoints(), 10);
        table.told("{'do':'damage','roll':'1d6','target':'B','dice':['1']}");
        QCOMPARE(table.hero("B").hitPoints(), 10);
        QVERIFY(table.told("{'do':'damage','roll':'3d6+2','target':'B','dice':['666']}").contains("out of the fight"));
        table.told("{'do':'rest','days':3}");
        QCOMPARE(table.hero("B").hitPoints(), 6);
        table.told("{'do':'rest','days':30}");
        QCOMPARE(table.hero("B").hitPoints(), 16);
    }

    void fightsInOrderOfAgility() {
        GearsTable table;
        table.beginFight();
        QCOMPARE(table.turn(), "A1");
        table.told("{'do':'attack','target':'X','weapon':'sword','dice':['664']}");
        QCOMPARE(table.refusal("{'do':'next-turn'}"), "Roll the damage first.");
        QCOMPARE(table.refusal("{'do':'end-scene'}"), "Roll the damage first.");
        table.told("{'do':'roll-damage','dice':['65']}");
        QCOMPARE(table.hero("X").hitPoints(), 5);
        QCOMPARE(table.turn(), "X1");
        table.told("{'do':'attack','target':'A','weapon':'fists','dice':['223']}");
        QCOMPARE(table.turn(), "B1");
        table.told("{'do':'next-turn'}");
        QCOMPARE(table.turn(), "A2");
        table.play({"{'do':'attack','target':'X','weapon':'sword','dice':['111']}",
                    "{'do':'roll-damage','dice':['32']}", "{'do':'next-turn'}"});
        QCOMPARE(table.turn(), "A3");
        QCOMPARE(table.refusal("{'do':'attack','target':'X','weapon':'sword'}"), "X is out of the fight.");
        table.told("{'do':'end-scene'}");
        QVERIFY(table.state().fights.isEmpty());
    }

    void aLatecomerTakesTheirPlaceInTheOrder() {
        GearsTable table;
        table.begin();
        table.play({"{'do':'start-fight','characters':['A','B']}", "{'do':'join-fight','character':'X'}",
                    "{'do':'next-turn'}"});
        QCOMPARE(table.turn(), "X1");
    }

    void medicineIsTriedOnceForEachFight() {
        GearsTable table;
        table.beginFight();
        table.play({"{'do':'correct','character':'A','what':'hit-points','to':10}", "{'do':'end-scene'}",
                    "{'do':'heal','character':'B','target':'A','dice':['445']}"});
        QCOMPARE(table.hero("A").hitPoints(), 10);
        QVERIFY(table.refusal("{'do':'heal','character':'B','target':'A'}").contains("once for each fight"));
        table.play({"{'do':'start-fight','characters':['A','X']}", "{'do':'end-scene'}",
                    "{'do':'heal','character':'B','target':'A','dice':['444','4']}"});
        QCOMPARE(table.hero("A").hitPoints(), 14);
        table.told("{'do':'heal','character':'B','target':'A','dice':['444','6'],'overrule':true}");
        QCOMPARE(table.hero("A").hitPoints(), 16);
    }

    void healingTakesATurnUntilTheFightIsDecided() {
        GearsTable table;
        table.beginFight();
        table.told("{'do':'correct','character':'A','what':'hit-points','to':10}");
        const QString heal = "{'do':'heal','character':'B','target':'A','dice':['111','4']}";
        VERIFY_HAS(table.refusal(heal), "Turns go by Agility");
        GearsTable won = table;
        won.play({"{'do':'correct','character':'X','what':'hit-points','to':0}", heal});
        QCOMPARE(won.turn(), "A1");
        table.play({"{'do':'next-turn'}", "{'do':'next-turn'}", heal});
        QCOMPARE(table.hero("A").hitPoints(), 14);
        QCOMPARE(table.turn(), "A2");
    }

    void aWeaponOfAGroupUsesASpecialisation() {
        GearsTable table;
        table.play({"{'do':'set-house-row','list':'weapons','name':'Cannon','cells':{'skill':'profession'}}",
                    "{'do':'equip','character':'A','weapon':'Cannon'}"});
        table.beginFight();
        const QString fire = "{'do':'attack','target':'X','weapon':'Cannon'%1}";
        VERIFY_HAS(table.refusal(fire.arg("")), "Profession can't be tried below novice");
        table.play({"{'do':'set-skill','character':'A','skill':'profession','speciality':'Sapper','rank':1}",
                    "{'do':'set-skill','character':'A','skill':'profession','speciality':'Gunner','rank':2}"});
        VERIFY_HAS(GearsTable(table).told(fire.arg(",'dice':['333']")), "(Gunner): 9 against Mastery 10");
        VERIFY_HAS(table.told(fire.arg(",'speciality':'Sapper','dice':['333']")), "(Sapper): 9 against Mastery 8");
    }

    void spendsAwardsAtTheSamePrices() {
        GearsTable table;
        table.begin();
        table.play({"{'do':'correct','character':'A','what':'points','to':0}", "{'do':'award','points':3}",
                    "{'do':'award','points':2,'character':'B'}",
                    "{'do':'set-skill','character':'A','skill':'security','rank':3}"});
        QCOMPARE(table.hero("A").points, 0);
        QCOMPARE(table.hero("B").points, 50 - 12 + 5);
        QCOMPARE(table.hero("X").earned, 0);
        QVERIFY(table.told("{'do':'test','character':'A','skill':'security','dice':['666']}")
                    .contains("succeeds at Security: 18 against Mastery 18"));
    }

    void followsHouseRules() {
        GearsTable table;
        table.play({"{'do':'set-house-rule','rule':'starting-points','value':20}",
                    "{'do':'set-house-rule','rule':'trait-cost','value':5}",
                    "{'do':'new-character','player':'P1','name':'C'}",
                    "{'do':'set-trait','character':'C','trait':'agility','to':11}"});
        QCOMPARE(table.hero("C").points, 5);
    }

    void followsHouseLists() {
        GearsTable table;
        table.play(
            {"{'do':'set-house-row','list':'skills','name':'Sailing','cells':{'trait':'agility','kind':'advanced'}}",
             "{'do':'set-house-row','list':'packages','name':'Sailor','cells':{'contents':'Stamina +1, Sailing 2; "
             "Language (Old Norse), '}}",
             "{'do':'set-house-row','list':'armour','row':'leather','cells':{'protection':'5'}}",
             "{'do':'take-package','character':'A','package':'Sailor'}"});
        QCOMPARE(table.hero("A").points, 50 - 2 - 3 - 1);
        table.begin();
        table.play({"{'do':'damage','roll':'1d6','target':'B','dice':['6']}",
                    "{'do':'reset-house-list','list':'armour'}", "{'do':'reset-house-list','list':'skills'}",
                    "{'do':'damage','roll':'1d6','target':'B','dice':['6']}"});
        QCOMPARE(table.hero("B").damage, 1 + 4);
        QVERIFY(table.told("{'do':'test','character':'A','skill':'Sailing'}").contains("Mastery 16"));
    }

    void onlyAnUnusedRowOfTheTablesOwnCanBeRemoved() {
        GearsTable table;
        const char *remove = "{'do':'remove-house-row','list':'weapons','row':'Gaff'}";
        table.play({"{'do':'set-house-row','list':'weapons','name':'Oar'}",
                    "{'do':'set-house-row','list':'weapons','name':'Gaff'}",
                    "{'do':'equip','character':'A','weapon':'Oar'}", remove});
        VERIFY_HAS(refusalOf([&] { table.play({remove}); }), "Gaff");
        VERIFY_HAS(refusalOf([&] { table.play({"{'do':'remove-house-row','list':'weapons','row':'Oar'}"}); }),
                   "in use");
        VERIFY_HAS(refusalOf([&] { table.play({"{'do':'remove-house-row','list':'armour','row':'leather'}"}); }),
                   "the table added");
    }

    void refuses_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("rule"); // As the log names it when overruled. Nonsense has none.
        const auto row = [](const char *fields, const char *reason, const char *rule = "") {
            QTest::newRow(reason) << fields << reason << rule;
        };
        row("'do':'set-trait','character':'A','trait':'agility','to':17", "within 4 to 16", "the range of a trait");
        row("'do':'set-trait','character':'A','trait':'agility','to':13", "nothing is sold back",
            "nothing is sold back in play");
        row("'do':'test','character':'A','skill':'sorcery'", "Sorcery can't be tried below novice",
            "training in an advanced skill");
        row("'do':'test','character':'B','skill':'science','speciality':'Optics'",
            "Science can't be tried below novice", "training in an advanced skill");
        row("'do':'attack','character':'B','target':'X','weapon':'fists'", "Turns go by Agility", "the order of turns");
        row("'do':'test','character':'B','skill':'science'", "name a specialisation");
        row("'do':'test','character':'A','skill':'security','speciality':'Safes'", "Only a group of skills");
        row("'do':'set-skill','character':'A','skill':'language','rank':1", "This skill is a group");
        row("'do':'set-skill','character':'A','skill':'riding','rank':4", "A rank");
        row("'do':'test','character':'A','skill':'juggling'", "not among the skills");
        row("'do':'test','character':'A'", "Give one of");
        row("'do':'test','character':'B','trait':'agility','talents':['Night eyes']", "has no talent");
        row("'do':'add-talent','character':'A','name':'night-eyes'", "that talent already");
        row("'do':'take-package','character':'B','package':'physician'", "that package already");
        row("'do':'attack','target':'X','weapon':'rifle'", "doesn't carry");
        row("'do':'attack','target':'A','weapon':'sword'", "two characters");
        row("'do':'roll-damage'", "No blow has landed");
        row("'do':'join-fight','character':'A'", "in the fight already");
        row("'do':'heal','character':'B','target':'A'", "unhurt");
        row("'do':'rest','days':1", "until the fight is over");
        row("'do':'retire','character':'A'", "is in a fight");
        row("'do':'set-house-row','list':'traits','name':'Luck'", "can't grow");
    }
    void refuses() {
        QFETCH(const QString, fields);
        QFETCH(const QString, reason);
        QFETCH(const QString, rule);
        GearsTable table;
        table.beginFight();
        const QString refusal = table.refusal("{" + fields + "}");
        QVERIFY2(refusal.contains(reason), qPrintable(refusal));
        const QString overruled = "{'overrule':true," + fields + "}";
        if (rule.isEmpty())
            QCOMPARE(table.refusal(overruled), refusal);
        else
            QVERIFY(table.told(overruled).contains(rule));
    }
};

GLOVEBOX_SUITE(GearsTest)

} // namespace glovebox::test

#include "gears_test.moc"
