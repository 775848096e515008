#include "app/campaign/lifeline.h"
#include "app/campaign/safekeeping.h"
#include "app/export/writers.h"
#include "tests/support/bad_disk.h"
#include "tests/support/random_player.h"
#include "tests/support/sample.h"
#include "tests/support/suites.h"

#include <QBuffer>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace glovebox::test {

namespace {

QByteArray everythingIn(const CampaignFile &file) {
    QBuffer json;
    json.open(QIODevice::WriteOnly);
    writeCampaignJson(file, json, unheard);
    return json.data();
}

/// Root may write whatever it likes, unless it puts that power aside.
auto heedPermissions() {
#ifdef Q_OS_LINUX
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> usual{};
    syscall(SYS_capget, &header, usual.data());
    auto modest = usual;
    modest[0].effective = 0;
    syscall(SYS_capset, &header, modest.data());
    return qScopeGuard([=] { syscall(SYS_capset, &header, usual.data()); });
#else
    return qScopeGuard([] {});
#endif
}

void playAnEvening(Campaign &campaign, Lifeline &lifeline, QRandomGenerator &random) {
    const auto tryToPlay = [&](const QJsonObject &action) {
        const Result result = campaign.play(action);
        if (result)
            lifeline.remember(action, *result);
        return result.has_value();
    };
    const RandomPlayer player = RandomPlayer::of(campaign.position().game());
    campaign.together([&] {
        for (int turn = 0; turn < 30; ++turn) {
            const QList<QJsonObject> ways = player.waysForward(campaign.position(), random);
            std::ignore = std::ranges::any_of(ways, tryToPlay);
            tryToPlay(anySharedAction(campaign, random));
            if (turn % 3 == 0)
                tryToPlay({{"do", anyOf(QStringList{"undo", "undo", "redo"}, random)}});
        }
        tryToPlay({{"do", "note"}, {"text", "A secret"}});
        tryToPlay({{"do", "erase"}, {"note", campaign.file().lastEntryId() * Line::idsInEntry}});
    });
}

} // namespace

class LostFileTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_data.path().toLocal8Bit()); }

    void theEveningIsSavedElsewhereWhole_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("loss");
        for (const Game *game : games())
            for (const char *loss : {"deleted", "overwritten", "new and overwritten"})
                QTest::addRow("%s, %s", qPrintable(game->key), loss) << game->key << loss;
    }
    void theEveningIsSavedElsewhereWhole() {
        QFETCH(const QString, game);
        QFETCH(const QString, loss);
        const QTemporaryDir folder;
        const QString path = folder.filePath("stick.glovebox");
        if (loss.startsWith("new"))
            Campaign::create(path, gameCalled(game), {}, {"Ana", "Ben"});
        else
            createSample(path, gameCalled(game));
        if (loss == "overwritten")
            backUp(path, unheard);
        Campaign campaign(path);
        Lifeline lifeline(campaign);
        QRandomGenerator random(3);
        playAnEvening(campaign, lifeline, random);
        campaign.setDraft("note", "Half a sent");
        const QByteArray played = everythingIn(campaign.file());
        const QJsonObject shown = campaign.position().show();

        if (loss == "deleted")
            QFile::remove(path);
        else
            writeFile(path, QByteArray(8192, 'x'));
        QVERIFY(!campaign.isInPlace());
        QVERIFY(!refusalOf([&] { campaign.playOrThrow(parse("{'do':'rename-campaign','title':'X'}")); }).isEmpty());
        QCOMPARE(campaign.position().show(), shown);

        const QString elsewhere = folder.filePath("elsewhere.glovebox");
        lifeline.saveAs(elsewhere, {{"note", "Half a sent"}});
        QCOMPARE(everythingIn(CampaignFile(elsewhere)), played);
        QVERIFY(!readFile(elsewhere).contains("A secret"));
    }

    void withNothingToReadNoHalfCampaignIsMade() {
        const Sample sample;
        const Lifeline lifeline(sample.campaign);
        writeFile(sample.campaign.path(), QByteArray(8192, 'x'));
        const QString elsewhere = sample.folder.filePath("elsewhere.glovebox");
        VERIFY_HAS(refusalOf([&] { lifeline.saveAs(elsewhere, {}); }), "no backup is recent enough");
        QVERIFY(!QFile::exists(elsewhere));
    }

    void anotherVersionWrittenOverTheFileIsLeftAlone() {
        Sample sample;
        const QByteArray older = readFile(sample.campaign.path());
        sample.note("Ours");
        writeFile(sample.campaign.path(), older);
        VERIFY_HAS(refusalOf([&] { sample.note("More"); }), "Another program has changed");
        QCOMPARE(readFile(sample.campaign.path()), older);
    }

    void aFullDiskRefusesTheActionUntilThereIsRoom() {
        Sample sample;
        const QByteArray before = everythingIn(sample.campaign.file());
        const QString longNote = QString("words ").repeated(50'000);
        for (const qint64 room : {qint64{100}, QFileInfo(sample.campaign.path()).size() + 5000}) {
            QString reason;
            {
                const auto full = fillTheDisk(room);
                reason = refusalOf([&] { sample.note(longNote); });
            }
            VERIFY_HAS(reason, "disk is full");
            QCOMPARE(everythingIn(sample.campaign.file()), before);
        }
        sample.note(longNote);
        QVERIFY(sample.campaign.isInPlace());
    }

    void aReadOnlyFileOpensRefusesPlayAndCanBeSavedElsewhere() {
        const QTemporaryDir folder;
        const QString path = Sample::made(folder.filePath("locked.glovebox"));
        QFile::setPermissions(path, QFile::ReadOwner);
        const auto modest = heedPermissions();
        Campaign campaign(path);
        VERIFY_HAS(refusalOf([&] { campaign.playOrThrow(parse("{'do':'undo'}")); }), "read-only");
        Lifeline(campaign).saveAs(folder.filePath("mine.glovebox"), {});
        QCOMPARE(Campaign(folder.filePath("mine.glovebox")).playOrThrow(parse("{'do':'undo'}")).action, "undo");
    }

    void aLockThatNobodyHoldsKeepsNobodyOut() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.glovebox");
        Campaign::create(path, gameCalled("gears"));
        for (const char *left : {"", "1\nglovebox\nanother-computer\n0123\n4567\n", "not a lock"}) {
            writeFile(folder.filePath(".a.glovebox.lock"), left);
            const Campaign campaign(path);
            VERIFY_HAS(refusalOf([&] { const Campaign second(path); }), "open in another Glovebox");
        }
    }

private:
    QTemporaryDir m_data;
};

GLOVEBOX_SUITE(LostFileTest)

} // namespace glovebox::test

#include "lost_file_test.moc"
