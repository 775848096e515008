#include "app/campaign/checking.h"
#include "core/games/registry.h"
#include "tests/support/random_player.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace glovebox::test {

namespace {

/// A modifier is the one number that may be below 0.
bool holdsNegative(const QJsonValue &value) {
    const QJsonArray array = value.toArray();
    QJsonObject object = value.toObject();
    object.remove("modifier");
    return value.toDouble() < 0 || std::ranges::any_of(array, holdsNegative) ||
           std::ranges::any_of(object, holdsNegative);
}

/// Everything that undo must put back.
QJsonArray snapshot(const Campaign &campaign) {
    QJsonArray all{campaign.position().save()};
    for (const char *shelf : {shelves::line, shelves::scene, shelves::cast})
        for (const Record &record : campaign.file().records(shelf, {.size = 3}))
            all.append(record.value);
    return all;
}

void checkEntry(const Campaign &campaign) {
    const Position &position = campaign.position();
    QVERIFY(!holdsNegative(position.save()));
    QVERIFY(!position.state().view(position.table()).isEmpty());
    const QList<Standings::Row> rows = position.state().standings().rows;
    for (qsizetype place = 1; place < rows.size(); ++place)
        QVERIFY(rows[place - 1].values >= rows[place].values);
    const Entry entry = campaign.file().history().nextToUndo().value();
    QVERIFY2(!entry.lines.isEmpty(), qPrintable(entry.action));
    for (const Line &line : entry.lines) {
        const QString told = position.narrator().plain(line.kind, line.args);
        static const QRegularExpression unworded(R"(^[\w.-]+$|[a-z]\.[a-z]|  |%n|\(s\))");
        QVERIFY2(!told.contains(unworded), qPrintable(told));
    }
}

/// The changes that were found in the structs are those that a comparison of their JSON finds.
void checkChanges(const Campaign &campaign, const QJsonValue &stateBefore) {
    QList<Change> found = campaign.file().history().nextToUndo().value().changes;
    found.removeIf([](const Change &change) { return change.record.shelf != shelves::state; });
    const QList<Change> expected = differences({{shelves::state, 1}, {}, stateBefore, campaign.position().save()});
    QCOMPARE(found.size(), expected.size());
    const QJsonArray written = changesToJson(found);
    for (const QJsonValue change : changesToJson(expected))
        QVERIFY(written.contains(change));
}

void playAtRandom(Campaign &campaign, QRandomGenerator &random, QList<QJsonArray> &snapshots) {
    const RandomPlayer player = RandomPlayer::of(campaign.position().game());
    while (snapshots.size() < 450 && !QTest::currentTestFailed()) {
        const int choice = random.bounded(10);
        if (choice < 5) {
            QVERIFY2(player.moveOn(campaign, random),
                     QJsonDocument(campaign.position().show()).toJson(QJsonDocument::Compact).constData());
        } else {
            QJsonObject action =
                choice < 7 ? anySharedAction(campaign, random) : player.anyAction(campaign.position(), random);
            action["overrule"] = random.bounded(8) == 0;
            if (!campaign.play(action)) {
                QCOMPARE(snapshot(campaign), snapshots.last());
                continue;
            }
        }
        checkEntry(campaign);
        checkChanges(campaign, snapshots.last().first());
        snapshots.append(snapshot(campaign));
    }
}

void retrace(Campaign &campaign, const QString &step, const QList<QJsonArray> &snapshots) {
    for (const QJsonArray &expected : snapshots.mid(1)) {
        campaign.playOrThrow({{"do", step}});
        QCOMPARE(snapshot(campaign), expected);
    }
    QVERIFY(!campaign.play({{"do", step}}));
}

} // namespace

class RandomCampaignTest : public QObject {
    Q_OBJECT

private slots:
    void staysSoundAndUndoesExactly_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("players");
        QTest::addColumn<int>("seed");
        const int seeds = std::max(1, qEnvironmentVariableIntValue("GLOVEBOX_SEEDS"));
        for (const Game *game : games())
            for (int players = game->fewestPlayers; players <= game->mostPlayers; ++players)
                for (int seed = 0; seed < seeds; ++seed)
                    QTest::addRow("%s, %d players, seed %d", qPrintable(game->key), players, seed)
                        << game->key << players << seed * 10 + players;
    }
    void staysSoundAndUndoesExactly() {
        QFETCH(const QString, game);
        QFETCH(const int, players);
        QFETCH(const int, seed);
        const QTemporaryDir folder;
        const QString path = folder.filePath("random.glovebox");
        QStringList names;
        while (names.size() < players)
            names.append(QString("P%1").arg(names.size()));
        Campaign::create(path, gameCalled(game), {}, names);

        QList<QJsonArray> snapshots;
        QRandomGenerator random(static_cast<quint32>(seed));
        {
            Campaign campaign(path);
            campaign.seedDice(random.generate());
            snapshots.append(snapshot(campaign));
            campaign.together([&] { playAtRandom(campaign, random, snapshots); });
            QVERIFY(campaign.position().table().bookkeeping.scenesEnded >= 5);
        }
        for (const char *step : {"undo", "redo"}) {
            checkCampaign(*CampaignFile::snapshot(path), unheard);
            Campaign reopened(path);
            QCOMPARE(snapshot(reopened), snapshots.last());
            std::ranges::reverse(snapshots);
            reopened.together([&] { retrace(reopened, step, snapshots); });
        }
    }
};

GLOVEBOX_SUITE(RandomCampaignTest)

} // namespace glovebox::test

#include "random_campaign_test.moc"
