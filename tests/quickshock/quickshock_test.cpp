#include "core/games/quickshock/rules.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

#include <QJsonDocument>

namespace glovebox::test {
namespace {

/// A campaign whose characters A, B and so on are physician-reporters with Athletics, Composure, Fighting and Health 8.
class Case {
public:
    explicit Case(int players) {
        const QStringList names = QStringList{"A", "B", "C", "D", "E", "F"}.mid(0, players);
        Campaign::create(path(), quickshock::game(), "Case", names, "GM");
        m_campaign = std::make_unique<Campaign>(path());
        for (const QString &name : names) {
            play(QString("'new-character','player':'%1','name':'%1'").arg(name));
            for (const char *package : {"physician", "reporter"})
                play(QString("'toggle-package','character':'%1','package':'%2'").arg(name, package));
            for (const char *ability : {"athletics", "composure", "fighting", "health"})
                play(QString("'set-rating','character':'%1','ability':'%2','to':8").arg(name, ability));
            play(QString("'finish-character','character':'%1'").arg(name));
        }
    }

    /// Plays an action, written from its name onward, and gives its lines in words.
    QString play(const QString &action) {
        QStringList told;
        for (const Line &line : m_campaign->playOrThrow(parse("{'do':" + action + "}")).lines)
            told.append(position().narrator().summary(line));
        return told.join(' ');
    }
    QString refusal(const QString &action) {
        return refusalOf([&] { play(action); });
    }
    QString roll(int face) { return play(QString("'fight-roll','dice':['%1']").arg(face)); }
    QString deal(const QString &card) { return play(QString("'deal-card','character':'A','card':'%1'").arg(card)); }

    QString path() const { return cli.path("case.glovebox"); }
    const Position &position() const { return m_campaign->position(); }
    QJsonValue view() const { return position().state().view(position().table()); }
    quickshock::Investigator hero(int index = 0) const {
        return json::as<quickshock::State>(position().state().save(), "state").characters.at(index);
    }

    Cli cli;

private:
    std::unique_ptr<Campaign> m_campaign;
};

QString exported(const Cli &cli, const QString &campaign, const QString &name) {
    cli.run({"export", campaign, name});
    return name.endsWith(".pdf") ? poppler("pdftotext", {cli.path(name), "-"})
                                 : QString::fromUtf8(readFile(cli.path(name)));
}

/// The share of all throws of three dice that win a fight.
double shareOfWins(const QList<int> &spends, int difficulty) {
    int wins = 0;
    for (int code = 0; code < 216; ++code) {
        int total = 0;
        int rest = code;
        for (const int spend : spends) {
            total += std::min(3, rest % 6 + 1 + spend - difficulty);
            rest /= 6;
        }
        wins += total >= 0 ? 1 : 0;
    }
    return wins / 216.0;
}

} // namespace

class QuickshockTest : public QObject {
    Q_OBJECT

private slots:
    void theReferenceFightTotalsEight() {
        Case table(6);
        VERIFY_HAS(
            table.play("'start-fight','foe':'knife-gang','objective':'kill','characters':['A','B','C','D','E','F']"),
            "Difficulty 4 and Toll 0");
        const QList<int> spends{4, 3, 3, 3, 2, 1};
        for (int index = 0; index < 6; ++index)
            table.play(QString("'declare','character':%1,'spend':%2").arg(table.hero(index).id).arg(spends[index]));
        VERIFY_HAS(table.refusal("'fight-roll','character':'F'"), "highest spend");
        for (const int face : {3, 1, 1, 5, 5})
            table.roll(face);
        VERIFY_HAS(table.refusal("'declare','character':'F','spend':4"), "before anyone rolls");
        VERIFY_HAS(table.roll(2), "total is 8. F takes a card: Nicked. The group wins");
        VERIFY_HAS(table.refusal("'take-benefit','character':'A'"), "4 or more");
        VERIFY_HAS(table.refusal("'take-benefit','character':'D','refill':'health'"), "never refills");
        VERIFY_HAS(table.refusal("'end-scene'"), "benefit");
        table.play("'take-benefit','character':'D'");
        table.play("'end-scene'");
        QCOMPARE(table.hero(3).pushes, 3);
        QCOMPARE(table.hero(0).pool("fighting"), 4);
    }

    void theChanceToWinMatchesACountOfEveryThrow() {
        for (int difficulty = 1; difficulty <= 12; ++difficulty)
            QCOMPARE(1 + quickshock::chanceToWin(0, {difficulty - 5, difficulty - 1, difficulty}),
                     1 + shareOfWins({5, 1, 0}, difficulty));
        Case table(3);
        table.deal("cracked-ribs");
        table.play("'start-fight','foe':'hired-gunmen','objective':'kill','characters':['A','B','C']");
        table.play("'declare','character':'B','spend':4");
        QCOMPARE(table.view()["fight"]["chance"].toDouble(), shareOfWins({-1, 4, 0}, 5));
    }

    void difficultiesFollowTheSettingAndObjective_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("fight");
        QTest::addColumn<QString>("told");
        QTest::newRow("weak") << "insurgents"
                              << "'tavern-bullies','objective':'escape'"
                              << "Difficulty 1 and Toll 0";
        QTest::newRow("even") << "soldiers"
                              << "'hired-gunmen','objective':'block'"
                              << "Difficulty 5 and Toll 1";
        QTest::newRow("vast") << "amateurs"
                              << "'foundry-automaton','objective':'topple'"
                              << "Difficulty 6 and Toll 2";
        QTest::newRow("awful") << "civilians"
                               << "'thing-beneath-the-tide','objective':'kill'"
                               << "Difficulty 10 and Toll 6";
    }
    void difficultiesFollowTheSettingAndObjective() {
        QFETCH(const QString, setting);
        QFETCH(const QString, fight);
        QFETCH(const QString, told);
        Case table(1);
        table.play(QString("'choose-setting','setting':'%1'").arg(setting));
        VERIFY_HAS(table.play("'start-fight','characters':['A'],'foe':" + fight), told);
    }

    void thoseWhoPassPayTheTollEvenInDefeat() {
        Case table(4);
        VERIFY_HAS(table.play("'start-fight','foe':'hired-gunmen','objective':'kill','characters':['A','B','C']"),
                   "Toll 2");
        VERIFY_HAS(table.roll(6), "margin of 0");
        table.roll(6);
        VERIFY_HAS(table.roll(1), "Lodged Bullet. The group loses");
        VERIFY_HAS(table.refusal("'pay-toll','character':'C','from':{'health':2}"), "owes no Toll");
        VERIFY_HAS(table.refusal("'pay-toll','character':'A','from':{'health':1}"), "The Toll is 2");
        VERIFY_HAS(table.refusal("'pay-toll','character':'A','from':{'composure':2}"), "paid from");
        table.play("'pay-toll','character':'A','from':{'health':1,'athletics':1}");
        QCOMPARE(table.hero().pool("health"), 7);
        VERIFY_HAS(table.play("'refuse-toll','character':'B'"), "Grazed");
        table.play("'end-scene'");
        VERIFY_HAS(table.play("'start-fight','foe':'hired-gunmen','objective':'kill','characters':['A'],'waive':true"),
                   "Toll 1");
        table.play("'declare','character':'A','spend':3");
        table.play("'abandon-scene'");
        QCOMPARE(table.hero().pool("fighting"), 8);
    }

    void testsTakeSpendsFollowersHelpAndCards() {
        Case table(3);
        VERIFY_HAS(table.play("'test','character':'A','ability':'driving','dice':['4']"), "passes");
        VERIFY_HAS(table.refusal("'test','character':'A','ability':'health','spend':9"), "only 8 left");
        table.play("'correct','character':'C','what':'athletics','to':0");
        VERIFY_HAS(
            table.play("'test','character':'A','ability':'athletics','spend':2,'followers':['B','C'],'dice':['3']"),
            "fails Athletics, with 5 against Difficulty 6");
        QCOMPARE(table.hero(1).pool("athletics"), 7);
        table.deal("winded");
        VERIFY_HAS(
            table.play(
                "'test','character':'A','ability':'athletics','helper':{'character':'B','spend':3},'dice':['3']"),
            "passes Athletics, with 4");
    }

    void aMissByTwoFollowsTheChosenRule() {
        Case table(1);
        const QString hazard =
            "'face-hazard','hazard':'a-mutilated-body','characters':[{'character':'A'}],'dice':['%1']";
        VERIFY_HAS(table.play(hazard.arg(2)), "Sickened");
        VERIFY_HAS(table.play(hazard.arg(1)), "That Face");
        table.play("'discard-card','character':'A','card':'that-face'");
        table.play("'set-house-rule','rule':'major-at-two','value':1");
        VERIFY_HAS(table.play(hazard.arg(2)), "That Face");
    }

    void theFinalCardDependsOnKindFlagsAndMode() {
        Case table(1);
        for (const char *card : {"nicked", "earworm", "marked"})
            table.deal(card);
        VERIFY_HAS(table.view()["characters"][0]["warning"].toString(), "Injury or Shock");
        VERIFY_HAS(table.deal("haunted"), "one Shock too many");
        table.play("'undo'");
        table.play("'set-house-rule','rule':'occult-adventure','value':1");
        table.deal("grazed");
        table.deal("winded");
        QCOMPARE(table.hero().status, Status::Ready);
        VERIFY_HAS(table.deal("mauled"), "A dies");
        QCOMPARE(table.hero().status, Status::Retired);
    }

    void aScenarioRefreshesDiscardsAndImproves() {
        Case table(1);
        table.play("'begin-scenario','title':'One'");
        VERIFY_HAS(table.refusal("'push','character':'A','ability':'fighting'"), "never apply");
        VERIFY_HAS(table.refusal("'push','character':'A','ability':'law'"), "lacks");
        const QString push = "'push','character':'A','ability':'medicine'";
        table.play(push);
        table.play(push);
        VERIFY_HAS(table.refusal(push), "no Push left");
        table.play("'test','character':'A','ability':'health','spend':5");
        table.deal("nicked");
        table.deal("broken-leg");
        table.play("'end-scenario'");
        QCOMPARE(table.hero().hand, QStringList{"broken-leg"});
        VERIFY_HAS(table.refusal("'learn','character':'A','ability':'law'"), "costs 2");
        table.play("'set-rating','character':'A','ability':'health','to':9");
        table.play("'begin-scenario','title':'Two'");
        QCOMPARE((QList{table.hero().pool("health"), table.hero().pushes, table.hero().improvement}), (QList{9, 2, 0}));
    }

    void renamingAScenarioRefreshesNothing() {
        Case table(1);
        VERIFY_HAS(table.refusal("'rename-scenario','title':'Fog'"), "No scenario");
        table.play("'begin-scenario','title':'One'");
        table.play("'push','character':'A','ability':'medicine'");
        VERIFY_HAS(table.refusal("'rename-scenario','title':' '"), "a title");
        table.play("'rename-scenario','title':' Fog '");
        QCOMPARE(table.view()["scenario"], "Fog");
        QCOMPARE((QList{table.view()["scenarios"].toInt(), table.hero().pushes}), (QList{1, 1}));
    }

    void creationKeepsToItsBudgets() {
        Case table(1);
        table.play("'new-character','player':'A','name':'Z'");
        VERIFY_HAS(table.refusal("'finish-character','character':'Z'"), "packages");
        table.play("'toggle-package','character':'Z','package':'artist'");
        table.play("'toggle-package','character':'Z','package':'drifter'");
        VERIFY_HAS(table.refusal("'toggle-package','character':'Z','package':'engineer'"), "is 2");
        VERIFY_HAS(table.refusal("'set-rating','character':'Z','ability':'health','to':33"), "32 points");
        VERIFY_HAS(table.refusal("'finish-character','character':'Z'"), "has 32");
    }

    void theStarterContentHangsTogether() {
        const Position start(quickshock::game());
        const HouseLists lists = quickshock::listsOf(start.table());
        QVERIFY(lists.rows("foes").size() >= 10);
        QSet<QString> dealt;
        for (const HouseRow &row : lists.rows("foes") + lists.rows("hazards"))
            for (const char *column : {"minor", "major"})
                dealt.insert(lists.row("cards", row.cells[column]).id);
        QCOMPARE(dealt.size(), 40);
        for (const HouseRow &card : lists.rows("cards"))
            QCOMPARE(quickshock::modifiedBy(card, lists).size(),
                     card.cells["applies"].split(',', Qt::SkipEmptyParts).size());
    }

    void aClueIsSecretUntilItIsRevealed() {
        Case table(1);
        table.play("'start-scene','place':'Hangar'");
        // The history and undo's name are made of the same lines.
        QString told;
        for (const char *action :
             {"'write-clue','ability':'autopsy','text':'zeppelin'",
              "'write-clue','clue':1,'ability':'autopsy','text':'The zeppelin did it'", "'undo'", "'redo'"})
            told += table.play(action);
        QVERIFY2(!told.contains("zeppelin"), qPrintable(told));
        for (const char *name : {"a.md", "a.html", "a.pdf", "a.json"}) {
            const QString text = exported(table.cli, table.path(), name);
            VERIFY_HAS(text, "Hangar");
            QVERIFY2(!text.contains("zeppelin"), name);
        }
        const QString shown = table.cli.run({"show", table.path()}).out;
        VERIFY_HAS(shown, "autopsy");
        QVERIFY(!shown.contains("zeppelin"));
        QVERIFY(!table.cli.run({"search", table.path(), "zeppelin"}).out.contains("did it"));

        VERIFY_HAS(table.play("'reveal-clue','clue':1,'character':'A'"), "zeppelin");
        for (const char *name : {"b.md", "b.html", "b.pdf", "b.json"})
            VERIFY_HAS(exported(table.cli, table.path(), name), "The zeppelin did it");
        VERIFY_HAS(table.cli.run({"search", table.path(), "zeppelin"}).out, "did it");
    }

    void aHiddenClueSurvivesExportAndImport() {
        Case table(1);
        table.play("'write-clue','ability':'autopsy','text':'Zoë saw the 飛行船'");
        const QString first = exported(table.cli, table.path(), "a.json");
        QCOMPARE(table.cli.run({"import", "a.json", "copy.glovebox"}).code, 0);
        QCOMPARE(exported(table.cli, "copy.glovebox", "b.json"), first);
        const QByteArray reveal =
            QJsonDocument(parse("{'do':'reveal-clue','clue':1,'character':'A'}")).toJson(QJsonDocument::Compact);
        QCOMPARE(table.cli.run({"play", "copy.glovebox"}, reveal).code, 0);
        VERIFY_HAS(exported(table.cli, "copy.glovebox", "b.md"), QString("Zoë saw the 飛行船"));
    }

    void aBrokenSealIsRefused() {
        quickshock::State state;
        state.clues.append({1, "autopsy", "plain words"});
        VERIFY_HAS(refusalOf([&] { quickshock::Rules::check(state); }), "damaged");
    }

    void leftoverPointsAreSpreadAroundThoseChosen() {
        Case table(1);
        table.play("'new-character','player':'A','name':'Z'");
        table.play("'spread-points','character':'Z'");
        // In the order of their keys, from Athletics to Sneaking.
        QCOMPARE(table.hero(1).ratings.values(), (QList{5, 5, 2, 5, 2, 5, 2, 2, 2, 2}));
        VERIFY_HAS(table.refusal("'spread-points','character':'Z'"), "No starting points");
        table.play("'undo'");
        table.play("'set-rating','character':'Z','ability':'driving','to':12");
        table.play("'spread-points','character':'Z'");
        QCOMPARE(table.hero(1).ratings["driving"], 12);
        QCOMPARE(table.hero(1).ratingPoints(), 32);
    }
};

GLOVEBOX_SUITE(QuickshockTest)

} // namespace glovebox::test

#include "quickshock_test.moc"
