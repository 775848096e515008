#include "core/games/registry.h"
#include "core/model/change.h"
#include "core/model/ideas.h"
#include "tests/support/memory_game.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {

namespace {

QJsonValue anyJson(QRandomGenerator &random, int depth) {
    QJsonArray array;
    QJsonObject object;
    switch (random.bounded(depth > 0 ? 6 : 2)) {
    case 0:
        return random.bounded(3);
    case 1:
        return {};
    case 2:
    case 3:
        for (int count = random.bounded(3); count > 0; --count)
            array.append(anyJson(random, depth - 1));
        return array;
    default:
        for (int count = random.bounded(4); count > 0; --count)
            object.insert(QString::number(random.bounded(3)), anyJson(random, depth - 1));
        return object;
    }
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void changesLeadThereAndBack() {
        QRandomGenerator random(4);
        for (int trial = 0; trial < 2000; ++trial) {
            const QJsonValue before = anyJson(random, 4);
            const QJsonValue after = anyJson(random, 4);
            const QList<Change> changes = changesFromJson(changesToJson(differences({{}, {}, before, after})));
            QJsonValue document = before;
            for (const Change &change : changes)
                document = applied(document, change);
            QCOMPARE(document, after);
            for (const Change &change : changes)
                document = applied(document, change.reversed());
            QCOMPARE(document, before);
        }
    }

    void noActionLeavesAStateThatWouldNotOpen() {
        const QJsonObject fresh = Position(gameCalled("shifting-gears")).save();
        const Change lastIdTaken{{}, {"table", "bookkeeping", "lastId"}, {}, 100'000'000};
        MemoryGame game(MemoryGame::load(applied(fresh, lastIdTaken).toObject()));
        VERIFY_HAS(refusalOf([&] { game.play(parse("{'do':'join','name':'Ana'}")); }), "“bookkeeping”");
        QVERIFY(game.position().table().seats.isEmpty());
    }

    void badActionsNameTheField() {
        const TestTable table(2);
        VERIFY_HAS(table.refusal("{'text':'x'}"), "“do”");
        VERIFY_HAS(table.refusal("{'do':'fly'}"), "no action “fly”");
        VERIFY_HAS(table.refusal("{'do':'note','txet':'x'}"), "no field “txet”");
        VERIFY_HAS(table.refusal("{'do':'note','text':[]}"), "“text” must be text");
        VERIFY_HAS(table.refusal("{'do':'pass'}"), "“racer” is missing");
        VERIFY_HAS(table.refusal("{'do':'pass','racer':'Z','overrule':true}"), "no racer “Z”");
        VERIFY_HAS(table.refusal("{'do':'start-race','rounds':2.5}"), "“rounds” must be a whole number");
        VERIFY_HAS(table.refusal("{'do':'start-race','kind':'rally'}"), "drag, long, highway");
        VERIFY_HAS(table.refusal("{'do':'free-roll','roll':'1d6','dice':[7],'overrule':true}"), "no face “7”");
        VERIFY_HAS(table.refusal("{'do':'join','name':'" + QString(201, 'x') + "'}"), "200 is the most");
    }

    void actionsIgnoreCaseAndSpaces() {
        TestTable clean(2);
        TestTable sloppy(2);
        clean.play("{'do':'start-race','kind':'long','racers':['A','B'],'place':'The docks'}");
        sloppy.play("{'Do':' Start-Race ','KIND':'Long ','racers':[' a','b'],'place':' The  docks '}");
        QCOMPARE(sloppy.position().show(), clean.position().show());
    }

    void playersNeedFreeNamesAndChairs() {
        TestTable table(8);
        VERIFY_HAS(table.refusal("{'do':'join','name':'Nine'}"), "at most 8");
        table.play("{'do':'set-presence','player':'P3','presence':'left'}");
        VERIFY_HAS(table.refusal("{'do':'join','name':' p1'}"), "already has a player");
        table.play("{'do':'join','name':'Nine'}");
        QCOMPARE(table.position().table().seat({0, "Nine"}).colour, 2);
    }

    void namesAreNeverReadAsGaps() {
        TestTable table(0);
        const Entry entry = table.play("{'do':'join','name':'{player} %1 %n'}");
        QCOMPARE(table.position().narrator().summary(entry.lines[0]), "{player} %1 %n joins the table.");
    }

    void houseRulesAreStoredLoggedAndReset() {
        TestTable table(2);
        QCOMPARE(table.position().table().houseRules["road-length"], 20);
        const Entry entry = table.play("{'do':'set-house-rule','rule':'road-length','value':12}");
        QCOMPARE(table.position().narrator().summary(entry.lines[0]),
                 "House rule: Rounds until the highway ends is now 12 (it was 20).");
        VERIFY_HAS(table.refusal("{'do':'set-house-rule','rule':'road-length','value':0}"), "from 1 to 60");
        table.play("{'do':'set-house-rule','rule':'road-length'}");
        QCOMPARE(table.position().table().houseRules["road-length"], 20);
    }

    void onlyRulingsHaveHouseRulesAndEachHasAName() {
        for (const Game *game : games())
            for (const Chapter &chapter : game->rulebook())
                for (const Passage &passage : chapter.passages)
                    for (const HouseRule &rule : passage.houseRules)
                        QVERIFY2(passage.source == Passage::Source::Ruling &&
                                     game->wording.contains(QString("house.") + rule.key),
                                 rule.key);
    }

    void anEveningStartsAfterALongBreak() {
        TestTable table(2);
        const auto eveningAfter = [&](qint64 hours) {
            table.wait(hours * 3600);
            table.play("{'do':'free-roll','roll':'1d6'}");
            return table.position().table().bookkeeping.evening;
        };
        QCOMPARE(eveningAfter(0), 1);
        QCOMPARE(eveningAfter(5), 1);
        QCOMPARE(eveningAfter(5), 1);
        QCOMPARE(eveningAfter(7), 2);
        table.play("{'do':'start-evening'}");
        QCOMPARE(eveningAfter(0), 3);
    }

    void linesAndVeilsNameNobody() {
        TestTable table(2);
        QCOMPARE(table.play("{'do':'add-boundary','kind':'line','text':'Spiders'}").seat, 0);
        QCOMPARE(table.position().table().boundaries.value(0).name, "Spiders");
        table.play("{'do':'remove-boundary','boundary':'spiders'}");
        QVERIFY(table.position().table().boundaries.isEmpty());
    }

    void troubleIdeasAreFilledInAndDoNotRepeat() {
        TestTable table(2);
        table.play("{'do':'describe','racer':'A','details':{'boss':'Kowalski','model':'Civic'}}");
        table.play("{'do':'write-item','racer':'A','list':'people','name':'Nando'}");
        QRandomGenerator random(5);
        for (const QString topic : {"race-trouble", "life-trouble"}) {
            table.play({{"do", "add-idea"}, {"topic", topic}, {"text", "{Friend} brings a goat"}});
            const qsizetype builtIn = table.position().game().ideas(topic).size();
            QVERIFY(builtIn >= 60);
            QStringList seen;
            QStringList drawn;
            while (drawn.size() <= builtIn)
                drawn.append(drawIdea(table.position(), topic, table.racer("A").id, seen, random));
            QCOMPARE(drawn.removeDuplicates(), 0);
            QVERIFY(drawn.contains("Nando brings a goat"));
            const QString all = drawn.join(' ');
            QVERIFY(all.contains("Kowalski") && all.contains("Civic") && !all.contains('{'));
            QVERIFY(drawn.contains(drawIdea(table.position(), topic, table.racer("A").id, seen, random)));
        }
    }
};

GLOVEBOX_SUITE(ModelTest)

} // namespace glovebox::test

#include "model_test.moc"
