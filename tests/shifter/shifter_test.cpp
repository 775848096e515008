#include "core/games/shifter/rules.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {
namespace {

/// A game in memory. A and B have Tempests, and the GM's X has a Stonewall. Rome, Troy and Ur are not yet synched.
class ShifterTable {
public:
    ShifterTable() {
        play({"{'do':'join','name':'GM','gm':true}", "{'do':'join','name':'P'}",
              "{'do':'new-character','player':'P','name':'A'}", "{'do':'new-character','player':'P','name':'B'}",
              "{'do':'new-character','player':'GM','name':'X'}",
              "{'do':'set-skill','character':'A','skill':'splicing','level':3}",
              "{'do':'set-skill','character':'A','skill':'History','family':'know','level':1}",
              "{'do':'set-shiftbox','character':'X','shiftbox':'stonewall'}",
              "{'do':'finish-character','character':'X'}"});
        for (const QString name : {"A", "B"})
            for (const QString action : {"'set-shiftbox','shiftbox':'tempest'", "'set-speciality','family':'know'",
                                         "'describe','details':{'variant':'Ur'}", "'finish-character'"})
                told(QString("{'do':%1,'character':'%2'}").arg(action, name));
        for (const QString name : {"Rome", "Troy", "Ur"})
            told(QString("{'do':'set-variant','name':'%1'}").arg(name));
    }

    void play(const QStringList &actions) {
        for (const QString &action : actions)
            told(action);
    }
    QString told(const QString &action) {
        const Position::Step step = rehearse(action);
        m_position = step.next;
        QStringList lines;
        for (const Line &line : step.entry.lines)
            lines.append(m_position.narrator().plain(line.kind, line.args));
        return lines.join(' ');
    }
    QString refusal(const QString &action) {
        return refusalOf([&] { rehearse(action); });
    }

    static QString drawing(const QString &who, const QString &ability, const QString &more = {}) {
        return QString("{'do':'draw','character':'%1','ability':'%2'%3}")
            .arg(who, ability, more.isEmpty() ? more : ',' + more);
    }
    /// Uses an ability with a +5 from a fresh deck.
    QString shift(const QString &who, const QString &ability, const QString &more = {}) {
        play({"{'do':'shuffle','overrule':true}",
              drawing(who, ability, "'cards':'10S 2H'" + (more.isEmpty() ? more : ',' + more))});
        return told("{'do':'keep'}");
    }
    QString refused(const QString &who, const QString &ability, const QString &more = {}) {
        return refusal(drawing(who, ability, more));
    }
    QJsonValue forecast(const QString &task) const {
        return m_position.state().answer("task", parse(task), m_position.table());
    }

    shifter::State state() const { return json::as<shifter::State>(m_position.state().save(), "state"); }
    shifter::Shifter sheet(const QString &name) const {
        const shifter::State all = state();
        return characterIn(all.characters, {0, name});
    }
    shifter::Whereabouts where(const QString &name) const { return state().mission.where(sheet(name).id); }

private:
    Position::Step rehearse(const QString &action) {
        return m_position.after(Action::fromJson(parse(action)), m_random,
                                QDateTime::fromSecsSinceEpoch(1'800'000'000));
    }

    Position m_position{shifter::game()};
    QRandomGenerator m_random{1};
};

int worthOf(int card) {
    return QList{1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 1, 2, 3}.at(card % 13) * (card < 26 ? 1 : -1);
}

} // namespace

class ShifterTest : public QObject {
    Q_OBJECT

private slots:
    void lossesFollowTheAuthorsTable() {
        const QList<int> fromMinusSix{40, 35, 30, 25, 20, 15, 10, 5, 5, 0, 0};
        for (int result = -6; result <= 4; ++result)
            QCOMPARE(shifter::stabilityLoss(result), fromMinusSix[result + 6]);
    }

    void theAuthorsExampleCostsTwenty() {
        ShifterTable table;
        table.shift("B", "synching", "'to':'Rome'");
        table.play(
            {"{'do':'stack','name':'Jet'}",
             ShifterTable::drawing("A", "splicing", "'to':'Rome','name':'Jet','difficulty':-6,'cards':'6h J♠'")});
        QVERIFY(table.refusal("{'do':'keep','card':'KS'}").contains("were drawn"));
        QVERIFY(table.refused("B", "focusing").contains("Keep one"));
        QVERIFY(table.told("{'do':'keep','card':'JS'}").contains("a result of −2"));
        QCOMPARE(table.sheet("A").stability, 80);
    }

    void oddsMatchEveryPossibleHand() {
        const shifter::Cards left = shifter::deckWithout({0, 8, 9, 21, 30, 44, 51});
        QMap<int, double> hands;
        for (const int a : left)
            for (const int b : left)
                for (const int c : left)
                    if (a < b && b < c)
                        ++hands[std::max({worthOf(a), worthOf(b), worthOf(c)}) - 2];
        const QMap<int, double> odds = shifter::resultOdds({shifter::house::cardValues().standard, -2}, left, 3);
        QCOMPARE(odds.keys(), hands.keys());
        for (const int result : hands.keys())
            QVERIFY(std::abs(odds[result] - hands[result] / (45 * 44 * 43 / 6.0)) < 1e-12);
    }

    void aThinDeckIsCertainToBeDrawn() {
        // The 7 of spades is +4, and four of the other 51 cards beat it.
        const QMap<int, double> odds = shifter::resultOdds({shifter::house::cardValues().standard}, {6}, 2);
        QCOMPARE(odds.keys(), (QList{4, 5}));
        QCOMPARE(odds[5], 4 / 51.0);
    }

    void theDeckLastsUntilItRunsOut() {
        ShifterTable table;
        QSet<int> seen;
        for (int draws = 0; draws < 52; ++draws) {
            table.told("{'do':'draw','character':'A','skill':'Run','family':'physical'}");
            seen.insert(table.state().hand.value_or(shifter::Hand()).cards.value(0));
        }
        QCOMPARE(seen.size(), 52);
        QCOMPARE(table.sheet("A").stability, 100);
        QVERIFY(table.told(ShifterTable::drawing("A", "focusing", "'cards':'AS 2S'")).contains("shuffled"));
        table.told("{'do':'keep'}");
        QVERIFY(table.refused("B", "focusing", "'cards':'AS 3S'").contains("has been drawn"));
        QVERIFY(table.refused("B", "focusing", "'cards':'3S'").contains("draws 2"));
        QVERIFY(table.refused("B", "focusing", "'cards':'3S 1X'").contains("not a card"));
    }

    void focusAndTheComputerAddCards() {
        ShifterTable table;
        table.shift("A", "synching", "'to':'Rome'");
        table.shift("A", "hosting", "'to':'Rome','name':'Cato'");
        const QString ask =
            "{'do':'draw','character':'A','skill':'History','computer':true,'difficulty':-9,'cards':'AS AH 3H 4H'}";
        QVERIFY(table.refusal(ask).contains("RENO"));
        table.shift("A", "splicing", "'cargo':'reno'");
        QVERIFY(table.refusal(ask).contains("tack line"));
        table.shift("A", "tacking", "'to':'Nexus'");
        table.shift("A", "focusing");
        table.told(ask);
        QVERIFY(table.told("{'do':'keep'}").contains("makes 2"));
        QVERIFY(!table.where("A").focused);
    }

    void theMapDecidesWhatIsPossible() {
        ShifterTable table;
        QVERIFY(table.refused("A", "splicing", "'to':'Rome','cargo':'reno'").contains("not synched"));
        QVERIFY(table.refused("A", "synching", "'from':'Rome','to':'Troy'").contains("One end"));
        QVERIFY(table.refused("A", "sliding", "'to':'Rome'").contains("spliced"));
        table.shift("A", "synching", "'to':'Rome'");
        table.shift("A", "synching", "'from':'Rome','to':'Troy'");
        QVERIFY(table.refused("A", "synching", "'to':'Rome'").contains("only one synch hole"));
        QVERIFY(table.refused("X", "hosting", "'to':'Rome','name':'Cato'").contains("Marauder, Tempest"));
        QVERIFY(table.refused("A", "splicing", "'to':'Troy','name':'Jet'").contains("Stack"));
        table.shift("A", "hosting", "'to':'Troy','name':'Paris'");
        QVERIFY(table.refused("B", "hosting", "'to':'Troy','name':'paris'").contains("only one Shifter"));
        QVERIFY(table.told("{'do':'scroll','character':'A','coordinates':'Year ten'}").contains("Troy forward"));
        table.told("{'do':'break-synch','from':'Nexus','to':'Rome'}");
        QVERIFY(table.where("A").punchedOut);
    }

    void returningWearsOut() {
        ShifterTable table;
        const auto wear = [&](const QString &task) {
            return table.forecast("{'character':'A'," + task + '}')["wear"].toInt(1);
        };
        for (const int expected : {0, -2, -4}) {
            QCOMPARE(wear("'ability':'synching','to':'Rome'"), expected);
            table.shift("A", "synching", "'to':'Rome'");
            table.told("{'do':'break-synch','from':'Nexus','to':'Rome'}");
        }
        table.shift("A", "synching", "'to':'Troy'");
        table.shift("A", "hosting", "'to':'Troy','name':'Paris'");
        table.shift("A", "lashing");
        QCOMPARE(wear("'ability':'lashing'"), -2);
        QCOMPARE(wear("'ability':'lashing','afresh':true"), 0);
        table.shift("A", "splicing", "'cargo':'shiftbox'");
        QCOMPARE(wear("'ability':'lashing'"), 0);
    }

    void fourThingsBreakALockout_data() {
        QTest::addColumn<QString>("action");
        QTest::newRow("host killed") << "{'do':'kill-host','character':'A'}";
        QTest::newRow("new host") << ShifterTable::drawing("A", "hosting", "'to':'Rome','name':'Livia'");
        QTest::newRow("punching out") << "{'do':'punch-out','character':'A'}";
        QTest::newRow("collapse") << "{'do':'collapse','variant':'Rome'}";
    }
    void fourThingsBreakALockout() {
        QFETCH(const QString, action);
        ShifterTable table;
        table.shift("A", "synching", "'to':'Rome'");
        table.shift("A", "hosting", "'to':'Rome','name':'Cato'");
        QVERIFY(table.refused("A", "lockout", "'target':'B'").contains("same variant"));
        table.shift("B", "hosting", "'to':'Rome','name':'Nero'");
        table.shift("A", "lockout", "'target':'B'");
        QVERIFY(table.refusal("{'do':'punch-out','character':'B'}").contains("locked out"));
        QVERIFY(table.refused("B", "synching", "'to':'Troy'").contains("locked out"));
        QVERIFY(table.shift("B", "hosting", "'to':'Rome','name':'Otho'").contains("traces B's body to Nexus"));
        table.told(action);
        if (table.state().isChoosing())
            table.told("{'do':'keep'}");
        QVERIFY(table.state().mission.lockouts.isEmpty());
    }

    void deletionFailsTheTaskAndAGainReturnsAGhost() {
        ShifterTable table;
        table.told("{'do':'correct','character':'A','what':'stability','to':15}");
        // Skill 0 loses 15 or more only if both cards are red.
        const QJsonArray outcomes =
            table.forecast("{'character':'A','ability':'synching','to':'Rome'}")["outcomes"].toArray();
        QCOMPARE(outcomes.last()["chance"].toDouble(), 26 * 25 / (52 * 51.0));
        table.play(
            {ShifterTable::drawing("A", "synching", "'to':'Rome','cards':'AH 9S'"), "{'do':'keep','card':'AH'}"});
        QVERIFY(table.state().mission.holes.isEmpty());
        QVERIFY(table.refused("A", "focusing").contains("deleted"));
        table.told("{'do':'stability-event','event':'rogue-stopped','characters':['A','B'],'amount':20}");
        QCOMPARE(table.sheet("A").stability, 20);
        QVERIFY(table.sheet("A").isGhost());
        QCOMPARE(table.sheet("B").stability, 100);
    }

    void aCollapseCostsNativesAtMostFifty() {
        ShifterTable table;
        table.shift("X", "synching", "'to':'Rome'");
        table.shift("X", "splicing", "'to':'Rome','cargo':'self'");
        table.shift("X", "sliding", "'to':'Ur'");
        QVERIFY(!table.refusal("{'do':'collapse','variant':'Ur','loss':51}").isEmpty());
        table.told("{'do':'collapse','variant':'Ur','loss':50}");
        QCOMPARE(table.sheet("A").stability, 50);
        QCOMPARE(table.sheet("X").stability, 80);
        QCOMPARE(table.where("X").body, shifter::nexus);
        QVERIFY(table.refused("A", "synching", "'to':'Ur'").contains("collapsed"));
    }

    void theStackAndTheSheetHaveLimits() {
        ShifterTable table;
        for (int item = 0; item < 10; ++item)
            table.told(QString("{'do':'stack','name':'Item %1'}").arg(item));
        QVERIFY(table.refusal("{'do':'stack','name':'More'}").contains("full"));
        QVERIFY(table.refusal("{'do':'set-skill','character':'B','skill':'hosting','level':4}")
                    .contains("no higher than 3"));
        for (const QString &skill : shifter::skilledAbilities())
            table.told(QString("{'do':'set-skill','character':'B','skill':'%1','level':3}").arg(skill));
        QVERIFY(table.refusal("{'do':'set-skill','character':'B','skill':'Judo','family':'combat','level':1}")
                    .contains("24"));
    }
};

GLOVEBOX_SUITE(ShifterTest)

} // namespace glovebox::test

#include "shifter_test.moc"
