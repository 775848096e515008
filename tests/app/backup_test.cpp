#include "app/campaign/safekeeping.h"
#include "core/storage/database.h"
#include "core/storage/schema.h"
#include "tests/support/bad_disk.h"
#include "tests/support/cli.h"
#include "tests/support/sample.h"
#include "tests/support/suites.h"

namespace glovebox::test {

namespace {

QList<QDateTime> thinned(const QList<QDateTime> &moments) {
    QList<QDateTime> kept;
    const QList<bool> keeps = backups::worthKeeping(moments);
    for (qsizetype index = 0; index < moments.size(); ++index)
        if (keeps[index])
            kept.append(moments[index]);
    return kept;
}

/// A closed campaign with a long note, and a backup of it.
struct BackedUp {
    BackedUp() {
        Campaign::create(path, gameCalled("shifting-gears"), "Title", {"Ana", "Ben"});
        note("Needle " + QString("hay ").repeated(5000));
        first = backUp(path, unheard);
    }
    void note(const QString &text) const { Campaign(path).playOrThrow({{"do", "note"}, {"text", text}}); }

    Cli cli;
    QString path = cli.path("José 李明 [1]*.glovebox");
    Backup first;
};

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", m_data.path().toLocal8Bit());
        QCoreApplication::setOrganizationName("Glovebox");
        QCoreApplication::setApplicationName("Glovebox");
    }

    void threeYearsOfEveningsThinToAFewOfEachAge() {
        QList<QDateTime> kept;
        QDateTime latest;
        for (int week = 0; week < 156; ++week) {
            for (int minutes = 0; minutes <= 240; minutes += 10) {
                latest =
                    QDate(2027, 1, 8).addDays(qint64{week} * 7).startOfDay().addSecs(qint64{18 * 60 + minutes} * 60);
                kept.prepend(latest);
                kept = thinned(kept);
            }
        }
        QVERIFY(kept.size() <= 25);
        for (const int minutes : {0, 10, 20, 30, 70, 130})
            QVERIFY(kept.contains(latest.addSecs(qint64{minutes} * -60)));
        for (int weeks = 1; weeks <= 5; ++weeks)
            QVERIFY(kept.contains(latest.addDays(qint64{weeks} * -7)));
        for (const QDate &lastFriday : {QDate(2027, 12, 31), QDate(2028, 12, 29), QDate(2029, 5, 25)})
            QVERIFY(kept.contains(QDateTime(lastFriday, {22, 0})));
    }

    void onlyNewPlayMakesANewBackupAndOldOnesGo() {
        const BackedUp campaign;
        QCOMPARE(backUp(campaign.path, unheard).file, campaign.first.file);
        for (int note = 0; note < 12; ++note) {
            campaign.note("More");
            backUp(campaign.path, unheard);
        }
        const QList<Backup> kept = backups::of(campaign.path);
        // One more stays if an hour ends meanwhile.
        QVERIFY(kept.size() == 4 || kept.size() == 5);
        QCOMPARE(CampaignFile(kept[0].file).lastEntryId(), 13);
        QCOMPARE(CampaignFile(kept[3].file).lastEntryId(), 10);
        QCOMPARE(kept[0].campaign, QFileInfo(campaign.path).canonicalFilePath());
        VERIFY_HAS(refusalOf([&] { const Campaign writer(kept[0].file); }), "is a backup");
    }

    void aNewCampaignAtTheSamePathThinsOutNoneOfTheOld() {
        const BackedUp old;
        QFile::remove(old.path);
        Campaign::create(old.path, gameCalled("gears"));
        Campaign next(old.path);
        next.setClock([] { return QDateTime::currentDateTimeUtc().addDays(1); });
        for (int note = 0; note < 8; ++note) {
            next.playOrThrow(parse("{'do':'note','text':'x'}"));
            backUp(old.path, unheard);
        }
        QVERIFY(QFile::exists(old.first.file));
    }

    void aDamagedFileIsFoundAndDisplacesNoBackup() {
        const BackedUp campaign;
        campaign.note("After the backup");
        damageThePageWith(campaign.path, "Needle");
        const QByteArray damaged = readFile(campaign.path);
        VERIFY_HAS(refusalOf([&] { backUp(campaign.path, unheard); }), "damaged");
        QCOMPARE(QFileInfo(campaign.first.file).dir().entryList(QDir::Files | QDir::Hidden).size(), 2);
        QCOMPARE(backups::of(campaign.path).value(0).file, campaign.first.file);

        const Cli::Run checked = campaign.cli.run({"check", campaign.path});
        QCOMPARE(checked.code, 1);
        VERIFY_HAS(checked.err, "damaged");
        VERIFY_HAS(checked.err, campaign.first.file);
        QCOMPARE(readFile(campaign.path), damaged);

        const Cli::Run restored = campaign.cli.run({"restore", campaign.path});
        QCOMPARE(restored.code, 0);
        QCOMPARE(readFile(restored.out.section("“", -1).section("”", 0, 0)), damaged);
        VERIFY_HAS(campaign.cli.run({"check", campaign.path}).out, "history: 1.");
    }

    void checkNamesDamageThatSqliteCannotSee() {
        const BackedUp campaign;
        const QByteArray good = readFile(campaign.path);
        for (const auto &[sql, reason] :
             {std::pair{"UPDATE entries SET at = 'soon'", "history[1]"},
              {"UPDATE entries SET lines = '[{'", "damaged"},
              {"UPDATE records SET value = replace(value, 'section', 'sektion') WHERE shelf = 'line'", "line[100]"},
              {"INSERT INTO pictures VALUES (100, 100, x'FFD8FF00')", "keepsakes[100]"},
              {"UPDATE search_content SET c0 = 'other words'", "damaged"}}) {
            writeFile(campaign.path, good);
            Database(campaign.path).script(sql);
            const Cli::Run checked = campaign.cli.run({"check", campaign.path});
            QCOMPARE(checked.code, 1);
            VERIFY_HAS(checked.err, reason);
        }
    }

    void aDamagedBackupIsPassedOverAndReplacesNothing() {
        const BackedUp campaign;
        campaign.note("More");
        const QString second = campaign.cli.run({"backup", campaign.path}).out.trimmed();
        damageThePageWith(second, "Needle");
        QCOMPARE(latestGoodBackup(campaign.path).value_or(Backup()).file, campaign.first.file);
        const QByteArray before = readFile(campaign.path);
        QCOMPARE(campaign.cli.run({"restore", campaign.path, second}).code, 1);
        QCOMPARE(readFile(campaign.path), before);
        QCOMPARE(QDir(campaign.cli.path({})).entryList(QDir::Files | QDir::Hidden).size(), 1);

        const Campaign open(campaign.path);
        VERIFY_HAS(campaign.cli.run({"restore", campaign.path}).err, "open in another Glovebox");
    }

    void aDeletedCampaignComesBack() {
        const BackedUp campaign;
        QFile::remove(campaign.path);
        VERIFY_HAS(campaign.cli.run({"show", campaign.path}).err, "last good backup");
        QCOMPARE(campaign.cli.run({"restore", campaign.path}).code, 0);
        VERIFY_HAS(campaign.cli.run({"search", campaign.path, "needle"}).out, "Needle");
    }

    void aMigrationComesAfterABackupAndOnlyFromAWriter() {
        const BackedUp campaign;
        const QByteArray before = readFile(campaign.path);
        const Migrations next = ourMigrations() + Migrations{"CREATE TABLE later AS SELECT 7 AS lucky"};
        QCOMPARE(openCampaignDatabase(campaign.path, next)->number("SELECT lucky FROM later"), 7);
        QCOMPARE(readFile(campaign.path), before);

        upgradeCampaignDatabase(campaign.path, next);
        QCOMPARE(Database(campaign.path).number("SELECT lucky FROM later"), 7);
        VERIFY_HAS(refusalOf([&] { const Campaign older(campaign.path); }), "newer Glovebox");
        const Backup backup = backups::of(campaign.path).value(0);
        QVERIFY(backup.beforeUpdate);
        QCOMPARE(CampaignFile(backup.file).lastEntryId(), 1);
    }

    void aMigrationThatFailsHalfWayChangesNothing() {
        const BackedUp campaign;
        const QByteArray before = readFile(campaign.path);
        const Migrations next =
            ourMigrations() + Migrations{"DELETE FROM prose", "DROP TABLE entries; DROP TABLE nothing_here"};
        VERIFY_HAS(refusalOf([&] { upgradeCampaignDatabase(campaign.path, next); }), "left as it was");
        QCOMPARE(readFile(campaign.path), before);
        QVERIFY(backups::of(campaign.path).value(0).beforeUpdate);
    }

    void withNoRoomForABackupThereIsNoMigration() {
        const BackedUp campaign;
        const QByteArray before = readFile(campaign.path);
        QString reason;
        {
            const auto full = fillTheDisk(before.size() / 2);
            reason =
                refusalOf([&] { upgradeCampaignDatabase(campaign.path, ourMigrations() + Migrations{"SELECT 1"}); });
        }
        VERIFY_HAS(reason, "disk is full");
        QCOMPARE(readFile(campaign.path), before);
    }

private:
    QTemporaryDir m_data;
};

GLOVEBOX_SUITE(BackupTest)

} // namespace glovebox::test

#include "backup_test.moc"
