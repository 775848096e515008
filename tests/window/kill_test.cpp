#include "app/campaign/checking.h"
#include "core/games/registry.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

#include <QJsonDocument>
#include <QProcess>
#include <QThread>

#include <iostream>

namespace glovebox::test {

namespace {

constexpr const char *confirmation = R"({"ok":true)";

/// This program as a window to be killed: it plays a script from standard input, and confirms each action as the
/// command line does, once it is on screen.
int playInTheWindow(const QStringList &arguments) {
    if (arguments.size() != 2)
        return 0;
    WindowDriver driver(arguments[1]);
    for (std::string line; std::getline(std::cin, line);) {
        if (!driver.session().play(QJsonDocument::fromJson(QByteArray::fromStdString(line)).object()))
            return 1;
        driver.settle();
        std::cout << confirmation << '}' << std::endl;
    }
    return 0;
}

const bool addedVictim = addSuite("victim", playInTheWindow);

/// Kills a program at a random moment of playing a script, and gives the number of actions that it had confirmed.
qsizetype killWhilePlaying(bool window, const QString &path, const QList<QJsonObject> &script,
                           QRandomGenerator &random) {
    const QTemporaryDir scratch;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", scratch.path());
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.start(window ? QCoreApplication::applicationFilePath() : GLOVEBOX_CLI, {window ? "victim" : "play", path});
    for (const QJsonObject &action : script)
        victim.write(QJsonDocument(action).toJson(QJsonDocument::Compact) + '\n');
    // Some die while they start, take the lock or recover from the last kill.
    if (random.bounded(5) > 0 && !victim.waitForReadyRead(120'000))
        throw Refusal("Nothing was played: " + victim.readAllStandardError());
    QThread::usleep(random.bounded(window ? 150'000U : 15'000U));
    victim.kill();
    victim.waitForFinished();
    return victim.readAllStandardOutput().count(confirmation);
}

/// The state after each number of an example's actions.
QList<QJsonObject> statesOf(const Game &game, const QList<QJsonObject> &actions) {
    const QTemporaryDir folder;
    Campaign::create(folder.filePath("whole"), game);
    Campaign campaign(folder.filePath("whole"));
    QList<QJsonObject> states{campaign.position().show()};
    campaign.together([&] {
        for (const QJsonObject &action : actions) {
            campaign.playOrThrow(action);
            states.append(campaign.position().show());
        }
    });
    return states;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private slots:
    void noConfirmedActionIsLost_data() {
        QTest::addColumn<QString>("key");
        for (const Game *game : games())
            QTest::newRow(qPrintable(game->key)) << game->key;
    }
    void noConfirmedActionIsLost() {
        QFETCH(const QString, key);
        const qsizetype kills = std::max(50, qEnvironmentVariableIntValue("GLOVEBOX_KILLS")) / games().size();
        const QList<QJsonObject> actions = exampleActions(key);
        const QList<QJsonObject> states = statesOf(gameCalled(key), actions);
        const QTemporaryDir folder;
        const QString path = folder.filePath("killed.glovebox");
        QRandomGenerator random(7);
        qsizetype stored = actions.size();
        int inMidCommit = 0;
        for (int kill = 0; kill < kills; ++kill) {
            if (stored == actions.size()) {
                QFile::remove(path);
                Campaign::create(path, gameCalled(key));
                stored = 0;
            }
            const qsizetype confirmed = stored + killWhilePlaying(kill % 5 == 4, path, actions.mid(stored), random);
            inMidCommit += QFile::exists(path + "-journal") ? 1 : 0;
            // A copy with its journal, so that the next victim is the one to recover the file itself.
            const QTemporaryDir aside;
            for (const char *ending : {"", "-journal"})
                QFile::copy(path + ending, aside.filePath("copy") + ending);
            CampaignFile recovered(aside.filePath("copy"));
            checkCampaign(recovered, unheard);
            stored = recovered.lastEntryId();
            QVERIFY(stored == confirmed || stored == confirmed + 1);
            QCOMPARE(Campaign::read(recovered).show(), states[stored]);
        }
        qInfo("%lld kills, %d of them in mid commit", static_cast<long long>(kills), inMidCommit);
    }
};

GLOVEBOX_SUITE(KillTest)

} // namespace glovebox::test

#include "kill_test.moc"
