// Faults that users of other tabletop programs have reported, where no other suite looks for them.

#include "core/model/fairness.h"
#include "tests/support/cli.h"
#include "tests/support/memory_game.h"
#include "tests/support/random_player.h"
#include "tests/support/sample.h"
#include "tests/support/suites.h"

#include <QDir>

namespace glovebox::test {

class FieldCasesTest : public QObject {
    Q_OBJECT

private slots:
    void namesAndLongTextTravelThroughAnyFolder() {
        const Cli cli;
        const QString names = "José Nguyễn Пётр 李明 ليلى 🏁";
        const QString folder = names + " #1 100% 'a?b'/";
        QVERIFY(QDir().mkpath(cli.path(folder)));
        const QString skillNote(10'000, u'é');
        const QString chapter = QString("Пётр ").repeated(200'000) + names;
        const QString first = folder + "李明.glovebox";
        const QString second = folder + "ليلى.glovebox";
        createSample(cli.path(first), gameCalled("shifting-gears"));
        {
            Campaign campaign(cli.path(first));
            campaign.playOrThrow(
                {{"do", "note-skill"}, {"racer", "Dex"}, {"skill", "Clutch kick"}, {"text", skillNote}});
            campaign.playOrThrow({{"do", "note"}, {"text", chapter}});
        }
        for (const QStringList &command : {QStringList{"new", folder + "🏁.glovebox", "--game=gears", "--gm", names},
                                           {"export", first, folder + "Пётр.json"},
                                           {"import", folder + "Пётр.json", second},
                                           {"export", second, folder + "José.md"},
                                           {"export", second, folder + "José.json", "--character=Dex"}})
            QCOMPARE(cli.run(command).err, "");
        QCOMPARE(cli.run({"show", folder + "🏁.glovebox"}).json()["seats"][0]["name"], names);
        QVERIFY(QString(readFile(cli.path(folder + "José.md"))).contains(chapter));
        QVERIFY(QString(readFile(cli.path(folder + "José.json"))).contains(skillNote));
    }

    void anImportedChangeIsNeverMisfiled() {
        const auto idOf = [](const QJsonValue &id) {
            return changesFromJson({QJsonObject{{"shelf", "cast"}, {"id", id}}}).first().record.id;
        };
        QCOMPARE(idOf("12"), 12);
        VERIFY_HAS(refusalOf([&] { idOf("twelve"); }), "“id” must be a whole number");
    }

    void everyRollTakesRealDice_data() {
        QTest::addColumn<QString>("key");
        // Shifter is played with cards.
        for (const char *key : {"shifting-gears", "wheels-on-fire", "gears", "quickshock"})
            QTest::newRow(key) << key;
    }
    void everyRollTakesRealDice() {
        QFETCH(const QString, key);
        MemoryGame game{Position(gameCalled(key))};
        for (const QJsonObject &action : exampleActions(key))
            game.play(action);
        const RandomPlayer player = RandomPlayer::of(gameCalled(key));
        QRandomGenerator random(5);
        int rolls = 0;
        for (int step = 0; step < 2000; ++step) {
            MemoryGame withRealDice = game;
            QJsonObject action = step % 2 == 0 ? player.anyAction(game.position(), random)
                                               : anyOf(player.waysForward(game.position(), random), random);
            Entry entry;
            if (!refusalOf([&] { entry = game.play(action); }).isEmpty() || entry.rolls.isEmpty())
                continue;
            QJsonArray dice;
            for (const Roll &roll : std::as_const(entry.rolls))
                dice.append(writeFaces(roll.faces));
            action["dice"] = dice;
            for (const Roll &roll : withRealDice.play(action).rolls) {
                QVERIFY2(roll.typed || roll.count == 0, qPrintable(entry.action));
                ++rolls;
            }
            QCOMPARE(withRealDice.position().show(), game.position().show());
        }
        QVERIFY(rolls > 40);
    }

    void theShuffleIsFair() {
        constexpr int cards = 52;
        MemoryGame game{Position(gameCalled("shifter"))};
        for (const char *action :
             {"{'do':'join','name':'GM','gm':true}", "{'do':'new-character','player':'GM','name':'X'}",
              "{'do':'finish-character','character':'X'}"})
            game.play(parse(action));
        const Action draw = Action::fromJson(parse("{'do':'draw','character':'X','skill':'Run','family':'physical'}"));
        QRandomGenerator random(6);
        FaceTally tally{0, cards, false, QList<qint64>(cards)};
        for (int trial = 0; trial < 100 * cards; ++trial) {
            const QJsonValue state = game.position().after(draw, random, {}).next.state().save();
            ++tally.counts[state["hand"]["cards"][0].toInt()];
        }
        QVERIFY(tally.chanceIfFair() > 0.001);
    }
};

GLOVEBOX_SUITE(FieldCasesTest)

} // namespace glovebox::test

#include "field_cases_test.moc"
