#include "tests/support/cli.h"
#include "tests/support/suites.h"
#include "tests/wheels-on-fire/paddock.h"

#include <QLocale>
#include <QScopeGuard>

namespace glovebox::wheels {

namespace {

QString onDraft(const QString &action, const QString &fields = {}) {
    return "{'do':'" + action + "','character':'N'" + (fields.isEmpty() ? "" : "," + fields) + "}";
}

Paddock withDraft(const QList<Driver> &others = {}) {
    Paddock table(others);
    table.play("{'do':'join','name':'PN'}");
    table.play("{'do':'new-character','player':'PN','name':'N'}");
    return table;
}

} // namespace

class WheelsDriverTest : public QObject {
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
        QVERIFY(std::abs(test::Cli().run({"odds", "wheels", "7", "--json"}).json()["fumble"].toDouble() - 0.006174) <
                1e-6);
        for (const int difficulty : {2, 6, 10}) {
            QMap<QString, int> ways;
            for (int roll = 0; roll < 1000; ++roll) {
                const QList<int> faces{roll % 10 + 1, roll / 10 % 10 + 1, roll / 100 + 1};
                const auto hits = std::ranges::count_if(faces, [&](int face) { return face >= difficulty; });
                ++ways[hits == 0 && faces.contains(1) ? "fumble" : QString::number(hits)];
            }
            const QJsonValue odds =
                test::Cli().run({"odds", "wheels", "3", "--difficulty", QString::number(difficulty), "--json"}).json();
            for (const QString key : {"fumble", "0", "1", "2", "3"})
                QVERIFY2(std::abs(odds[key].toDouble(-1) - ways[key] / 1000.0) < 1e-12, qPrintable(key));
        }
        QVERIFY(test::Cli().run({"odds", "wheels", "3", "--difficulty", "11"}).code != 0);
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

    void moneyReadsTheSameOnScreenAndOnPaper() {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale("en_US"));
        Driver driver = stock();
        driver.seat = 1;
        driver.money = 12500;
        Table table;
        table.seats = {{1, "Ana"}};
        State state;
        state.characters = {driver};
        QCOMPARE(Rules::view(state, table).value("characters")[0]["dollars"], "$12,500");
        const auto [label, printed] = Rules::sheet(driver, false, table).bands.at(0).at(2).rows.at(0);
        QCOMPARE(label + ' ' + printed, "Money $12,500");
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
};

GLOVEBOX_SUITE(WheelsDriverTest)

} // namespace glovebox::wheels

#include "wheels_driver_test.moc"
