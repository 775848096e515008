#include "app/campaign/language.h"
#include "core/games/registry.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {

class LanguageTest : public QObject {
    Q_OBJECT

    /// Programs started from now on take this for the system's language.
    static void speak(const QString &code) { qputenv("LANGUAGE", code.toLatin1()); }

    static QString scenes(int count) { return QCoreApplication::translate("RecentCampaign", "%n scene(s)", "", count); }

    /// Plays a game's example in a language, and gives the campaign's name.
    static QString playExample(const Cli &cli, const QString &game, const QString &code) {
        speak(code);
        QString file = code + ".glovebox";
        cli.run({"new", file, "--game", game});
        const Cli::Run run = cli.run({"play", file, Cli::example(game)});
        require(run.code == 0, run.err);
        return file;
    }

private slots:
    void cleanup() {
        qunsetenv("LANGUAGE");
        installLanguage();
    }

    void theFirstOfferedLanguageWins() {
        QCOMPARE(languageFor({"fr-FR", "de-AT", "es"}), "de");
        QCOMPARE(languageFor({"en-GB", "de"}), "en");
        QCOMPARE(languageFor({"es-419"}), "es");
        QCOMPARE(languageFor({"fr", "est"}), "en");
        QCOMPARE(languageFor({}), "en");
    }

    void pluralsNumbersAndDatesFollowTheLanguage() {
        installLanguage("de");
        QCOMPARE(scenes(1), "1 Szene");
        QCOMPARE(scenes(2), "2 Szenen");
        QCOMPARE(QString("%L1").arg(12345.5, 0, 'f', 1), "12.345,5");
        QCOMPARE(QLocale().toString(QDate(2027, 3, 1), Text::tr("d MMMM yyyy")), "1. März 2027");

        installLanguage("en");
        QCOMPARE(scenes(1), "1 scene");
        QCOMPARE(scenes(2), "2 scenes");
        QCOMPARE(QLocale().toString(QDate(2027, 3, 1), Text::tr("d MMMM yyyy")), "1 March 2027");
    }

    void everyOfferedLanguageHasItsTranslation() {
        for (const Language &language : languages()) {
            installLanguage(language.code);
            QCOMPARE(Text::tr("en", "the language's code"), language.code);
        }
    }

    void theCommandLineFollowsTheSystem() {
        const Cli cli;
        speak("fr:de");
        VERIFY_HAS(cli.run({"show", "none.glovebox"}).err, "Es gibt keine Datei „none.glovebox“.");
        speak("fr");
        VERIFY_HAS(cli.run({"show", "none.glovebox"}).err, "There is no file “none.glovebox”.");
    }

    void aCampaignIsToldInTheReadersLanguage() {
        const Cli cli;
        const QString file = playExample(cli, "shifting-gears", "en");
        speak("de");
        QCOMPARE(cli.run({"export", file, "story.html"}).code, 0);
        const QString html = readFile(cli.path("story.html"));
        VERIFY_HAS(html, "<html lang=\"de\"");
        VERIFY_HAS(html, "Gespielt von Ana, Ben, Chi und Dev");
        VERIFY_HAS(html, "gewinnt das Rennen.");
    }

    void everySamplePlaysInEveryLanguage() {
        for (const Game *game : games()) {
            const Cli cli;
            for (const Language &language : languages())
                QCOMPARE(refusalOf([&] { playExample(cli, game->key, language.code); }), QString());
        }
    }

    void whatScriptsReadIsTheSameInEveryLanguage_data() {
        QTest::addColumn<QString>("game");
        for (const Game *game : games())
            QTest::newRow(qPrintable(game->key)) << game->key;
    }

    void whatScriptsReadIsTheSameInEveryLanguage() {
        QFETCH(const QString, game);
        const Cli cli;
        const QString file = playExample(cli, game, "en");
        const auto readIn = [&](const QString &code) {
            speak(code);
            require(cli.run({"export", file, code + ".json"}).code == 0, "The export failed.");
            return QStringList{cli.run({"show", file}).out, readFile(cli.path(code + ".json"))};
        };
        QCOMPARE(readIn("de"), readIn("en"));
    }

    void oddsAsJsonAreTheSameInEveryLanguage() {
        const Cli cli;
        for (const char *question : {"match 9", "wheels 7", "gears 11", "shifter 3", "quickshock 2,1"}) {
            const QStringList command = QString("odds %1 --json").arg(question).split(' ');
            speak("en");
            const Cli::Run english = cli.run(command);
            QVERIFY2(english.code == 0, qPrintable(english.err));
            speak("de");
            QCOMPARE(cli.run(command).out, english.out);
        }
    }
};

GLOVEBOX_SUITE(LanguageTest)

} // namespace glovebox::test

#include "language_test.moc"
