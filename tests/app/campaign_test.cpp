#include "app/campaign/script.h"
#include "core/games/registry.h"
#include "core/storage/database.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

#include <QTemporaryDir>

namespace glovebox::test {

namespace {

struct Fixture {
    Fixture() { Campaign::create(path, gameCalled("shifting-gears"), "Title", {"Ana", "Ben"}); }

    QTemporaryDir folder;
    QString path = folder.filePath("José 李明 ?%20#.glovebox");
};

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoSurviveARestartWithTheSameDice() {
        const Fixture file;
        Faces rolled;
        {
            Campaign campaign(file.path);
            rolled = campaign.playOrThrow(parse("{'do':'free-roll','roll':'30d6'}")).rolls[0].faces;
            campaign.playOrThrow(parse("{'do':'undo'}"));
            QVERIFY(campaign.file().records(shelves::line, {}).isEmpty());
        }
        Campaign campaign(file.path);
        campaign.playOrThrow(parse("{'do':'redo'}"));
        const QList<Entry> history = campaign.file().history().entries({});
        QCOMPARE(history.size(), 3);
        QCOMPARE(history[1].action, "undo");
        QCOMPARE(history[2].standing, Standing::Done);
        QCOMPARE(history[2].rolls[0].faces, rolled);
        QCOMPARE(campaign.file().history().faceTallies().value(0).counts.value(5), rolled.count(6));
    }

    void aNewActionEndsRedo() {
        const Fixture file;
        Campaign campaign(file.path);
        for (const char *action : {"{'do':'note','text':'a'}", "{'do':'undo'}", "{'do':'note','text':'b'}"})
            campaign.playOrThrow(parse(action));
        VERIFY_HAS(refusalOf([&] { campaign.playOrThrow(parse("{'do':'redo'}")); }), "nothing to redo");
        QCOMPARE(campaign.file().history().entries({}).last().standing, Standing::Dropped);
    }

    void undoingAFinishTakesBackPlacesAndPrizesTogether() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("empty.glovebox");
        Campaign::create(path, gameCalled("shifting-gears"));
        Campaign campaign(path);
        for (const QJsonObject &action : exampleActions("shifting-gears")) {
            const QJsonObject before = campaign.position().show();
            campaign.playOrThrow(action);
            if (action["do"] != "finish")
                continue;
            QVERIFY(campaign.position().show() != before);
            campaign.playOrThrow(parse("{'do':'undo'}"));
            QCOMPARE(campaign.position().show(), before);
            return;
        }
        QFAIL("The example holds no finish.");
    }

    void longTextAndEveryScriptSurvive() {
        const Fixture file;
        const QString note =
            QString("José Nguyễn, Пётр, 李明, ليلى 🏎️ '\"; DROP TABLE prose; --\n").repeated(20000).trimmed();
        const QString skillNote(10000, u'é');
        {
            Campaign campaign(file.path);
            campaign.playOrThrow(parse("{'do':'new-racer','player':'Ana','name':'A'}"));
            campaign.playOrThrow(parse("{'do':'add-skill','racer':'A','attribute':'racing','text':'s'}"));
            campaign.playOrThrow({{"do", "note-skill"}, {"racer", "A"}, {"skill", "s"}, {"text", skillNote}});
            campaign.playOrThrow({{"do", "note"}, {"text", note}});
        }
        const CampaignFile stored(file.path);
        QCOMPARE(stored.keepsakes().line(stored.records(shelves::line, {}).value(0).value).prose.text, note);
        QCOMPARE(QJsonValue(Campaign::read(stored).show())["play"]["racers"][0]["skills"][0]["note"].toString(),
                 skillNote);
    }

    void aSecondWriterIsToldAndACopyIsWhole() {
        const Fixture file;
        Campaign campaign(file.path);
        campaign.playOrThrow(parse("{'do':'join','name':'Chi'}"));
        VERIFY_HAS(refusalOf([&] { const Campaign second(file.path); }), "open in another Glovebox");
        const QString copy = file.folder.filePath("copy.glovebox");
        QVERIFY(QFile::copy(file.path, copy));
        QCOMPARE(Campaign(copy).position().show(), campaign.position().show());
    }

    void badFilesAreRefusedUntouched() {
        const Fixture file;
        const QByteArray good = readFile(file.path);
        const auto altered = [&](const QString &sql) {
            writeFile(file.path, good);
            Database(file.path).script(sql);
            return readFile(file.path);
        };
        const QList<std::pair<QByteArray, QString>> cases{
            {{}, "empty"},
            {QByteArray(5000, 'x'), "not a Glovebox campaign"},
            {good.left(good.size() / 2), "damaged or cut off"},
            {good.chopped(1), "damaged or cut off"},
            {altered("PRAGMA application_id = 7; PRAGMA journal_mode = WAL"), "not a Glovebox campaign"},
            {altered("PRAGMA user_version = 99"), "newer Glovebox"},
            {altered("UPDATE state SET value = '{'"), "damaged"},
            {altered("DELETE FROM state"), "damaged"},
            {altered(R"sql(INSERT INTO state VALUES (99, '[{"shelf":"state","id":1,"path":["attic"]}]'))sql"),
             "damaged"},
        };
        for (const auto &[bytes, reason] : cases) {
            writeFile(file.path, bytes);
            VERIFY_HAS(refusalOf([&] { const Campaign campaign(file.path); }), reason);
            QCOMPARE(readFile(file.path), bytes);
        }
    }

    void everyExamplePlaysAndUndoesWhole() {
        for (const Game *game : games()) {
            const QTemporaryDir folder;
            createSample(folder.filePath("sample"), *game);
            Campaign campaign(folder.filePath("sample"));
            const QList<Entry> history = campaign.file().history().entries({.size = 10000});
            QVERIFY(history.size() >= 30);
            campaign.together([&] {
                for (const Entry &entry : history) {
                    QVERIFY(std::ranges::all_of(entry.rolls, [](const Roll &roll) { return roll.typed; }));
                    campaign.playOrThrow(parse("{'do':'undo'}"));
                }
            });
            QCOMPARE(campaign.position().save(), Position(*game).save());
        }
    }
};

GLOVEBOX_SUITE(CampaignTest)

} // namespace glovebox::test

#include "campaign_test.moc"
