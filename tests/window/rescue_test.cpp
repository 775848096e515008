#include "app/campaign/safekeeping.h"
#include "tests/support/bad_disk.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"

namespace glovebox::test {

namespace {

void finishRestoring(WindowDriver &driver) {
    require(QTest::qWaitFor([&] { return driver.session().isOpen(); }, 30'000), "Nothing was restored.");
    driver.settle();
}

void writeNote(WindowDriver &driver, const QString &text) {
    driver.press(Qt::Key_Escape);
    driver.press(Qt::Key_N);
    driver.typeLines({text});
}

QString latestNoteIn(const QString &path) {
    return CampaignFile(path).history().nextToUndo().value_or(Entry()).lines.value(0).prose.text;
}

} // namespace

class RescueTest : public QObject {
    Q_OBJECT

private slots:
    void init() { useEmptyHome(); }

    void openingAndClosingMakeBackupsThatTheStartPageRestores() {
        const QString path = exampleUntil("roll");
        {
            WindowDriver driver(path);
            QTRY_COMPARE_WITH_TIMEOUT(backups::of(path).size(), 1, 30'000);
            writeNote(driver, "Before the loss");
        }
        QCOMPARE(backups::of(path).size(), 2);
        QFile::remove(path);
        WindowDriver driver;
        driver.click("Backups…");
        QVERIFY(driver.shows("Before the loss"));
        driver.click("Restore");
        finishRestoring(driver);
        QCOMPARE(latestNoteIn(path), "Before the loss");
    }

    void aCutOffFileIsOfferedItsBackupAndKept() {
        const QString path = exampleUntil("roll");
        backUp(path, unheard);
        const QByteArray cut = readFile(path).chopped(100);
        writeFile(path, cut);
        WindowDriver driver(path);
        QVERIFY(driver.shows("damaged or cut off"));
        QCOMPARE(readFile(path), cut);
        driver.click("Restore");
        finishRestoring(driver);
        const QFileInfo file(path);
        QCOMPARE(readFile(file.dir().entryInfoList({file.completeBaseName() + " (replaced*"}).value(0).filePath()),
                 cut);
    }

    void aLostFileKeepsTheTypedTextAndPlayGoesOnElsewhere() {
        const QString path = exampleUntil("roll");
        WindowDriver driver(path);
        writeNote(driver, "Confirmed");
        QFile::remove(path);
        writeNote(driver, "Only typed");
        QVERIFY(driver.shows("moved, replaced or deleted"));
        QVERIFY(driver.shows("Not saving"));
        QVERIFY(driver.shows("Only typed"));

        driver.click("Save elsewhere…");
        driver.chooseFile(path + ".rescued.glovebox");
        QCOMPARE(driver.session().path(), path + ".rescued.glovebox");
        QVERIFY(!driver.shows("Not saving"));
        QCOMPARE(latestNoteIn(driver.session().path()), "Confirmed");
        writeNote(driver, "");
        QCOMPARE(latestNoteIn(driver.session().path()), "Only typed");
    }

    void theWarningGoesOnceTheDiskHasRoom() {
        WindowDriver driver(exampleUntil("roll"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.session().backups().isIdle(), 30'000);
        const QJsonValue before = driver.state();
        {
            const auto full = fillTheDisk(100);
            driver.press(Qt::Key_Space);
        }
        QVERIFY(driver.shows("disk is full"));
        QCOMPARE(driver.state(), before);
        driver.session().play({{"do", "roll"}});
        QCOMPARE(driver.session().trouble(), "");
    }

    void quittingWithoutNoticingALostFileLeavesABackup() {
        const QString path = exampleUntil("roll");
        {
            WindowDriver driver(path);
            writeNote(driver, "Confirmed");
            QFile::remove(path);
        }
        QCOMPARE(latestNoteIn(backups::of(path).value(0).file), "Confirmed");
    }

    void damageThatOpeningMissesIsFoundInTheBackground() {
        const QString path = exampleUntil("roll");
        Campaign(path).playOrThrow(
            {{"do", "note"}, {"text", QString("hay ").repeated(3000) + "Needle" + QString(" hay").repeated(3000)}});
        Campaign(path).playOrThrow({{"do", "undo"}});
        Campaign(path).playOrThrow({{"do", "note"}, {"text", "Later"}});
        damageThePageWith(path, "Needle");
        WindowDriver driver(path);
        QVERIFY(driver.session().isOpen());
        QTRY_VERIFY_WITH_TIMEOUT(driver.shows("damaged"), 30'000);
        QVERIFY(backups::of(path).isEmpty());
    }
};

GLOVEBOX_SUITE(RescueTest)

} // namespace glovebox::test

#include "rescue_test.moc"
