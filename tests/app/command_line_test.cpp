#include "tests/support/cli.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

#include <QTemporaryDir>

namespace glovebox::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void newPlayAndShow() {
        const Cli cli;
        QCOMPARE(cli.run({"new", "a.glovebox", "--game", "shifting-gears"}).code, 0);
        const Cli::Run played = cli.run({"play", "a.glovebox", Cli::example("shifting-gears")});
        QCOMPARE(played.code, 0);
        QCOMPARE(played.out.count("{\"ok\":true,"), exampleActions("shifting-gears").size());

        // Another name, another moment and a note make no difference to the state of play.
        cli.run({"new", "b.glovebox", "--game", "shifting-gears"});
        cli.run({"play", "b.glovebox"}, readFile(Cli::example("shifting-gears")) + R"({"do":"note","text":"x"})");
        const Cli::Run shown = cli.run({"show", "a.glovebox"});
        QCOMPARE(shown.json()["play"]["cycle"], 2);
        QCOMPARE(cli.run({"show", "b.glovebox"}).out, shown.out);
    }

    void aRefusalStopsTheScript() {
        const Cli cli;
        cli.run({"new", "a.glovebox", "--game", "shifting-gears"});
        const Cli::Run played = cli.run(
            {"play", "a.glovebox"}, "{\"do\":\"join\",\"name\":\"A\"}\n{\"do\":\n{\"do\":\"join\",\"name\":\"B\"}\n");
        QCOMPARE(played.code, 1);
        QVERIFY(played.out.split('\n')[1].startsWith("{\"ok\":false,\"error\":"));
        VERIFY_HAS(played.err, "Line 2");
        QCOMPARE(cli.run({"show", "a.glovebox"}).json()["seats"].toArray().size(), 1);
        for (const QByteArray &line :
             {QByteArray(100000, '['), QByteArray("[1]"), QByteArray(81 << 20, ' ') + "{}", QByteArray("\xff\xfe{")})
            QCOMPARE(cli.run({"play", "a.glovebox"}, line).code, 1);
    }

    void aWindowsScriptReadsLikeACleanOne() {
        const Cli cli;
        cli.run({"new", "a.glovebox", "--game", "shifting-gears"});
        QCOMPARE(
            cli.run({"play", "a.glovebox"},
                    "\xEF\xBB\xBF{\"do\":\"join\",\"name\":\"Пётр\"}\r\n\r\n  \r\n {\"do\":\"join\",\"name\":\"李明\"}")
                .code,
            0);
        const QJsonValue seats = cli.run({"show", "a.glovebox"}).json()["seats"];
        QCOMPARE(seats[0]["name"], "Пётр");
        QCOMPARE(seats[1]["name"], "李明");
    }

    void exitCodesTellRefusalsFromWrongUsage() {
        const Cli cli;
        cli.run({"new", "a.glovebox", "--game", "shifting-gears", "--player", "Ana"});
        const QByteArray before = readFile(cli.path("a.glovebox"));
        for (const char *refused :
             {"new a.glovebox --game shifting-gears", "show missing", "play a.glovebox missing", "odds match 501",
              "odds upgrade 5,4,2 --increase car --use job --pay car --stake 1"})
            QCOMPARE(cli.run(QString(refused).split(' ')).code, 1);
        for (const char *wrong :
             {"", "fly", "new b.glovebox", "new b.glovebox --game chess", "show", "show a b", "show a --what",
              "odds match x", "odds race 5,5", "odds match 5 --rounds 2", "odds luck 1"}) {
            const Cli::Run run = cli.run(QString(wrong).split(' ', Qt::SkipEmptyParts));
            QVERIFY2(run.code == 2 && run.out.isEmpty() && !run.err.isEmpty(), wrong);
        }
        QCOMPARE(readFile(cli.path("a.glovebox")), before);
        QCOMPARE(QDir(cli.path({})).entryList(QDir::Files | QDir::Hidden), QStringList{"a.glovebox"});
    }

    void oddsPrintAsJsonAndAsATable() {
        const Cli cli;
        const auto odds = [&](const QString &query) {
            return cli.run(QString("odds " + query + " --json").split(' ')).json();
        };
        QCOMPARE(odds("match 11")["3"].toDouble(), 162162000.0 / 362797056);
        QCOMPARE(qRound(odds("race 13, 9, 7 --rounds 6")[1].toDouble() * 1e6), 15075);
        QCOMPARE(
            qRound(odds("upgrade 5,4,2 --increase Car --use job --pay job --stake 6")["job"]["0"].toDouble() * 1e6),
            583411);
        VERIFY_HAS(cli.run({"odds", "match", "11"}).out, "3  44.70%");
        VERIFY_HAS(cli.run({"odds", "race", "9,9", "--lead", "4"}).out, "estimate");
    }
};

GLOVEBOX_SUITE(CommandLineTest)

} // namespace glovebox::test

#include "command_line_test.moc"
