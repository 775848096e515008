#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"
#include "tests/window/explorer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace glovebox::test {

namespace {

QList<Line> latestLines(WindowDriver &driver) {
    return driver.session().file().history().entries({.size = 1}).value(0).lines;
}

QImage redSquare() {
    QImage image(64, 64, QImage::Format_RGB32);
    image.fill(Qt::red);
    return image;
}

} // namespace

class JournalPageTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        // The off-screen platform has no way to pass a dialog's size on, and says so.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    }

    void anAtCompletesANameOrMakesOne() {
        WindowDriver driver(exampleUntil({}));
        driver.press(Qt::Key_N);
        driver.type("@rene");
        driver.press(Qt::Key_Return);
        driver.type("owes @Lupe");
        driver.click("New person: Lupe");
        driver.type("a favour");
        driver.press(Qt::Key_Return);
        const Prose prose = latestLines(driver)[0].prose;
        QCOMPARE(prose.text, "@Renée owes @Lupe a favour");
        QCOMPARE(prose.mentions.size(), 2);

        driver.click("Journal");
        driver.click("Cast");
        driver.click("Dex");
        driver.enter("Name", "Dexter");
        driver.click("Terminal Island*");
        QVERIFY(driver.shows("Dexter owes rent"));
    }

    void aNoteIsWrittenPreviewedEditedAndErased() {
        WindowDriver driver(exampleUntil("start-life"));
        driver.click("Journal");
        driver.click("Terminal Island*");
        QVERIFY(!driver.shows("Round 1:"));
        driver.click("Show the rounds*");
        QVERIFY(driver.shows("Round 1:"));
        driver.click("Fold the rounds*");

        driver.click("Add a note to Terminal*");
        driver.type("**Rain** on <the stranger>");
        QTRY_VERIFY(driver.shows("Rain on <the stranger>"));
        driver.press(Qt::Key_Escape);
        driver.click("More for the note “Rain*");
        driver.click("Edit…");
        driver.type(" again");
        driver.click("Done");
        driver.click("More for the note “Rain*");
        driver.click("Move up");
        driver.click("More for the note “Rain*");
        driver.click("Delete");
        QVERIFY(!driver.shows("Rain on"));
        driver.click("Undo");
        QVERIFY(driver.shows("Rain on <the stranger> again"));

        driver.click("More for the note “Rain*");
        driver.click("Erase for good…");
        driver.click("Erase for good");
        QVERIFY(!driver.shows("Rain on") && driver.shows("backups"));
        QVERIFY(!readFile(driver.session().path()).contains("stranger"));
    }

    void aNewNoteStartsEmptyAndIsSavedOnce() {
        WindowDriver driver(exampleUntil({}));
        driver.click("Journal");
        driver.click("Write a note");
        driver.type("Rain at last");
        driver.click("Done");
        QTRY_VERIFY(driver.find("More for the note “Rain at last*") != nullptr);
        const qint64 written = driver.session().file().history().lastId();
        driver.click("Write a note");
        QCOMPARE(driver.find("The note's text")->property("text"), "");
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.session().file().history().lastId(), written);
    }

    void theRecapTellsTheSceneInPlayFromParkedOnes() {
        WindowDriver driver(exampleUntil("roll"));
        driver.click("Menu");
        driver.click("Recap, and start an evening…");
        QVERIFY(driver.shows("Still in play.") && !driver.shows("Parked scenes"));
        driver.click("Just looking");
        driver.click("Menu");
        driver.click("End the campaign…");
        QVERIFY(driver.shows("A scene is in play.") && !driver.shows("Where do they end up?"));
    }

    void searchJumpsToItsPlaceAndFiltersNarrowTheStory() {
        WindowDriver driver(exampleUntil({}));
        driver.press(QKeySequence::Find);
        driver.type("ba noi temple");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.shows("Little Saigon") && driver.shows("wants to be driven"));
        driver.click("All scenes");
        driver.click("Races");
        QVERIFY(driver.shows("Terminal Island") && !driver.shows("Little Saigon"));
        driver.press(QKeySequence::Find);
        driver.enter("Search for", "clutch kick");
        QVERIFY(driver.shows("Played by Ben"));
    }

    void picturesComeByPasteDropAndFile() {
        WindowDriver driver(exampleUntil({}));
        QGuiApplication::clipboard()->setImage(redSquare());
        driver.click("Note");
        driver.press(QKeySequence::Paste);
        QVERIFY(latestLines(driver)[0].pictureId != 0);

        const QString file = QDir::home().filePath("photo.png");
        redSquare().save(file);
        driver.click("Characters");
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(file)});
        const QPoint place = driver.find("Portrait")->mapToScene({40, 40}).toPoint();
        QDragEnterEvent enter(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&driver.window(), &enter);
        QCoreApplication::sendEvent(&driver.window(), &drop);
        driver.settle();
        QVERIFY(qRed(driver.window().grabWindow().pixel(place)) > 240);

        const int portrait = latestLines(driver)[0].pictureId;
        driver.click("Photo of the car");
        driver.click("Choose a picture…");
        driver.chooseFile(file);
        QVERIFY(latestLines(driver)[0].pictureId > portrait);
    }

    void aWeekLaterOpensWithARecapAndEndsWithEpilogues() {
        const QString path = exampleUntil("resume");
        {
            Campaign campaign(path);
            campaign.setClock([] { return QDateTime::currentDateTimeUtc().addDays(-7); });
            campaign.playOrThrow(parse("{'do':'add-cast','kind':'thread','name':'An unpaid debt'}"));
            campaign.playOrThrow(parse("{'do':'free-roll','roll':'1d6'}"));
        }
        WindowDriver driver(path);
        for (const char *text : {"Previously", "Dex wins the race.", "Dex gets there by a fender", "Parked scenes",
                                 "An unpaid debt", "Standings"})
            QVERIFY2(driver.shows(text), text);
        driver.press(Qt::Key_Space);
        QCOMPARE(driver.session().shown().table().bookkeeping.evening, 2);

        driver.click("Menu");
        driver.click("End the campaign…");
        driver.type("She wins in the end.");
        driver.click("End the campaign");
        QVERIFY(driver.state()["ended"].toBool());
        QTRY_VERIFY(driver.shows("What became of Marisol") && driver.shows("She wins in the end."));
    }

    void theWindowExportsPrintsAndImports() {
        WindowDriver driver(exampleUntil({}));
        const QJsonValue state = driver.state();
        driver.press(QKeySequence::Print);
        driver.click("Character sheet");
        driver.click("Print…");
        driver.chooseFile(QDir::home().filePath("printed.pdf"));
        QVERIFY(readFile(QDir::home().filePath("printed.pdf")).startsWith("%PDF"));

        driver.press(QKeySequence::Print);
        driver.click("Everything");
        driver.click("Save as…");
        driver.chooseFile(QDir::home().filePath("all"));
        QVERIFY(driver.shows("Saved as"));
        driver.press(QKeySequence("Ctrl+W"));
        driver.click("Open a file…");
        driver.chooseFile(QDir::home().filePath("all.json"));
        QVERIFY(driver.session().path().endsWith("Glovebox/all.glovebox"));
        QCOMPARE(driver.state(), state);
    }

    void anExportCanBeCancelled() {
        WindowDriver driver(exampleUntil({}));
        driver.session().play({{"do", "note"}, {"text", QString("A long chapter.\n\n").repeated(20000)}});
        const QString out = QDir::home().filePath("book.pdf");
        QMetaObject::invokeMethod(&driver.singleton("Transfer"), "exportTo", Q_ARG(QString, driver.session().path()),
                                  Q_ARG(QString, out), Q_ARG(QJsonObject, {}));
        driver.settle();
        driver.click("Cancel the export or import");
        QTRY_VERIFY_WITH_TIMEOUT(driver.shows("Cancelled"), 30000);
        QVERIFY(!QFile::exists(out));
    }

    void aCharacterMadeAtHomeComesToTheTable() {
        WindowDriver driver;
        driver.click("Make a character");
        driver.click("Shifting Gears");
        driver.click("Your name");
        driver.typeLines({"Noa"});
        QVERIFY(driver.shows("New racer · Noa"));
        driver.click("All-rounder");
        driver.next("On to Skills");
        for (int number = 0; number < 8; ++number)
            driver.enter(number < 4 ? "Add a Racing skill" : "Add a Relationships skill",
                         QString("Skill %1").arg(number));
        for (const char *step : {"On to Resources", "Roll resources", "On to Details", "On to Style"})
            driver.next(step);
        driver.enter("Name", "Dex");
        driver.next("Finish the racer");
        driver.click("Save as…");
        driver.chooseFile(QDir::home().filePath("dex.json"));

        QVERIFY(driver.session().open(exampleUntil({})));
        driver.settle();
        driver.click("Characters");
        driver.click("From a file…");
        driver.chooseFile(QDir::home().filePath("dex.json"));
        QVERIFY(driver.find("Keep both") != nullptr);
        Explorer explorer(driver);
        explorer.inspect();
        QCOMPARE(explorer.faults(), QStringList());
        driver.click("Replace");
        QCOMPARE(driver.state()["play"]["racers"][1]["skills"][0]["name"], "Skill 0");
        driver.click("Undo");
        QCOMPARE(driver.state()["play"]["racers"][1]["skills"][0]["name"], "Reads traffic");
    }
};

GLOVEBOX_SUITE(JournalPageTest)

} // namespace glovebox::test

#include "journal_page_test.moc"
