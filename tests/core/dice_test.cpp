#include "core/dice/dice_expression.h"
#include "core/dice/match_odds.h"
#include "core/model/fairness.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {

namespace {

/// The best match of every way that `dice` more can fall beside `kept`.
void countEveryRoll(Faces kept, int dice, QMap<int, int> &counts) {
    if (dice == 0) {
        int largest = 0;
        for (int face = 1; face <= 6; ++face)
            largest = std::max(largest, static_cast<int>(kept.count(face)));
        ++counts[largest];
        return;
    }
    kept.append(0);
    for (int face = 1; face <= 6; ++face) {
        kept.last() = face;
        countEveryRoll(kept, dice - 1, counts);
    }
}

} // namespace

class DiceTest : public QObject {
    Q_OBJECT

private slots:
    void bestMatchIsTheLargestGroup() {
        QCOMPARE(bestMatch(parseFaces("11122334566", 6)).size, 3);
        QCOMPARE(bestMatch({4}).size, 1);
        QCOMPARE(bestMatch({}).size, 0);
        QCOMPARE(bestMatch({2, 5, 2, 5, 6}).face, 5);
        QCOMPARE(grouped({6, 1, 3, 1, 3, 1}), Faces({1, 1, 1, 3, 3, 6}));
    }

    void facesReadAsPeopleTypeThem() {
        for (const char *typed : {"1126", "1 1 2 6", "1,1,2,6", " 1, 1;2\t6\r\n", "11 26", "１１２６"})
            QCOMPARE(parseFaces(typed, 6), Faces({1, 1, 2, 6}));
        QCOMPARE(parseFaces("10 0 7", 10), Faces({10, 10, 7}));
        for (const char *typed : {"117", "0", "one"})
            VERIFY_HAS(refusalOf([&] { parseFaces(typed, 6); }), "A d6 has no face");
    }

    void typedAndRolledDiceMix() {
        QRandomGenerator random(1);
        DiceSource source(random, {"", "66", "1"});
        QCOMPARE(source.roll({"a", "A", 0, 3}).size(), 3);
        QCOMPARE(source.roll({"b", "B", 0, 2}), Faces({6, 6}));
        QVERIFY(!source.rolls()[0].typed && source.rolls()[1].typed);
        VERIFY_HAS(refusalOf([&] { source.requireAllUsed(); }), "too many rolls");
        VERIFY_HAS(refusalOf([&] { source.roll({"c", "Dex", 0, 2}); }), "Dex rolls 2d6");
    }

    void expressionsRead() {
        const DiceExpression sum = DiceExpression::parse(" 3D6 + d4 − 2 ");
        QCOMPARE(sum.terms.size(), 2);
        QCOMPARE(sum.terms[0].count, 3);
        QCOMPARE(sum.terms[1].sides, 4);
        QCOMPARE(sum.modifier, -2);
        QCOMPARE(DiceExpression::parse("7d10 >= 6").target, 6);
        QCOMPARE(DiceExpression::parse("11d6 Best Match").reading, DiceExpression::Reading::BestMatch);
    }

    void oddExpressionsGetAMessage() {
        for (const QString &typed :
             QStringList{"", "0d6", "2d0", "99999d6", "(3d6", "3d6)", "d", "3d6+", "5", "3d6 3d6", "2d6>=7",
                         "2d6+1 match", "99999999999999d6", QString(100000, '(')})
            QVERIFY2(!refusalOf([&] { DiceExpression::parse(typed); }).isEmpty(), qPrintable(typed.left(20)));
    }

    void theTrayAddsCountsAndMatches() {
        TestTable table(0);
        const auto told = [&](const char *action) {
            return table.position().narrator().summary(table.play(action).lines[0]);
        };
        QCOMPARE(told("{'do':'free-roll','roll':'3d6-1d4+2','dice':['625','3']}"), "The table rolls 3d6-1d4+2: 12.");
        QCOMPARE(told("{'do':'free-roll','roll':'3d10>=6','dice':[5,6,1]}"), "The table rolls 3d10>=6: 1 success.");
        VERIFY_HAS(told("{'do':'free-roll','roll':'5d6 match','dice':'22266'}"), "best match of 3");
    }

    void matchOddsEqualTheReferenceCounts() {
        const Distribution odds = bestMatchOdds(11);
        const QMap<int, double> counts{{2, 7484400},  {3, 162162000}, {4, 139986000},
                                       {5, 43132320}, {6, 8662500},   {11, 6}};
        for (const auto &[size, count] : counts.asKeyValueRange())
            QVERIFY(std::abs(odds.chanceOf(size) * 362797056 / count - 1) < 1e-14);
        QCOMPARE(odds.chanceOf(1), 0.0);
        QCOMPARE(bestMatchOdds(0).chanceOf(0), 1.0);
        QVERIFY(std::abs(bestMatchOdds(200).chanceOf(200) / std::pow(6.0, -199) - 1) < 1e-12);
        QVERIFY(std::abs(bestMatchOdds(500).chanceBelow(501) - 1) < 1e-12);
    }

    void matchOddsEqualBruteForce() {
        for (const Faces &kept : {Faces{}, Faces{6, 6}, Faces{2, 2, 2}, Faces{1, 1, 4, 4, 5}}) {
            for (int dice = 0; dice <= 6; ++dice) {
                QMap<int, int> counts;
                countEveryRoll(kept, dice, counts);
                const Distribution odds = kept.isEmpty() ? bestMatchOdds(dice) : bestMatchOdds(kept, dice);
                for (int size = 0; size <= 11; ++size)
                    QVERIFY(std::abs(odds.chanceOf(size) - counts.value(size) / std::pow(6, dice)) < 1e-12);
            }
        }
    }

    void chiSquareAgreesWithPrintedTables() {
        // 11.07 on five degrees of freedom and 5.99 on two are the 5% points.
        QVERIFY(std::abs(FaceTally{0, 6, false, {1074, 926, 1008, 992, 1000, 1000}}.chanceIfFair() - 0.05) < 0.001);
        QVERIFY(std::abs(FaceTally{0, 3, false, {330, 270, 300}}.chanceIfFair() - std::exp(-3)) < 1e-12);
        QCOMPARE((FaceTally{0, 6, false, {5, 5, 5, 5, 5, 5}}.chanceIfFair()), 1.0);
    }

    void everyDieIsFair() {
        QRandomGenerator random(2);
        for (const int sides : {2, 4, 6, 8, 10, 12, 20, 100}) {
            FaceTally tally{0, sides, false, QList<qint64>(sides)};
            DiceSource source(random);
            for (int handful = 0; handful < 100; ++handful)
                for (const int face : source.roll({{}, {}, 0, 500, sides}))
                    ++tally.counts[face - 1];
            QVERIFY(tally.chanceIfFair() > 0.001);
        }
    }

    void rolledMatchesAgreeWithTheOdds() {
        constexpr int rolls = 20000;
        QRandomGenerator random(3);
        DiceSource source(random);
        Distribution seen;
        for (int roll = 0; roll < rolls; ++roll)
            seen.add(bestMatch(source.roll({{}, {}, 0, 11})).size, 1.0 / rolls);
        for (int size = 0; size <= 11; ++size)
            QVERIFY(std::abs(seen.chanceOf(size) - bestMatchOdds(11).chanceOf(size)) < 0.012);
    }
};

GLOVEBOX_SUITE(DiceTest)

} // namespace glovebox::test

#include "dice_test.moc"
