#include "core/games/registry.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"
#include "ui/window.h"

#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSignalSpy>

namespace glovebox::test {

namespace {

/// Drags a file to `place` as a file manager would, offering a move as well as a copy.
class Drag {
public:
    Drag(WindowDriver &driver, const QString &path, QPoint place = {400, 300}) : m_driver(driver), m_place(place) {
        m_data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &m_data, Qt::LeftButton, {});
        send(enter);
        QDragMoveEvent move(place, Qt::CopyAction | Qt::MoveAction, &m_data, Qt::LeftButton, {});
        send(move);
    }

    Qt::DropAction drop() {
        QDropEvent event(m_place, Qt::CopyAction | Qt::MoveAction, &m_data, Qt::LeftButton, Qt::ShiftModifier);
        send(event);
        return event.isAccepted() ? event.dropAction() : Qt::IgnoreAction;
    }

private:
    void send(QEvent &event) {
        QCoreApplication::sendEvent(&m_driver.window(), &event);
        m_driver.settle();
    }

    WindowDriver &m_driver;
    QPoint m_place;
    QMimeData m_data;
};

/// The window as it opens, before a test's driver would give it a size.
struct Launch {
    QQmlApplicationEngine engine;
    QQuickWindow &window = *openWindow(engine, {});
};

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        // The off-screen platform has no way to pass a dialog's size on, and says so.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    }

    void aFileAddressOpensLikeAPath() {
        const QString path = QDir::home().filePath("Año #1, 100%.glovebox");
        QVERIFY(QFile::copy(exampleUntil("roll"), path));
        WindowDriver driver(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded));
        QCOMPARE(driver.session().path(), path);
    }

    void theDesktopCanAskForAFileButNotFromUnderADialog() {
        const QString first = exampleUntil("roll");
        const QString second = exampleUntil({}, 1, "gears");
        WindowDriver driver(first);
        QFileOpenEvent request(second);
        driver.press(Qt::Key_D);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &request);
        QCOMPARE(driver.session().path(), first);
        QVERIFY(driver.shows("Close this dialog first"));

        driver.press(Qt::Key_Escape);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &request);
        driver.settle();
        QCOMPARE(driver.session().path(), second);
    }

    void aDroppedCampaignOpensOnAnyPageAndIsNeverMoved() {
        WindowDriver driver;
        for (const QString &path : {exampleUntil("roll"), exampleUntil({}, 1, "shifter")}) {
            Drag drag(driver, path);
            QVERIFY(driver.shows("Drop it here"));
            QCOMPARE(drag.drop(), Qt::CopyAction);
            QCOMPARE(driver.session().path(), path);
            QVERIFY(!driver.shows("Drop it here"));
        }
    }

    void aDroppedExportIsImported() {
        WindowDriver driver(exampleUntil({}));
        const QJsonValue state = driver.state();
        driver.press(QKeySequence::Print);
        driver.click("Everything");
        driver.click("Save as…");
        driver.chooseFile(QDir::home().filePath("dropped"));
        Drag(driver, QDir::home().filePath("dropped.json")).drop();
        QTRY_VERIFY_WITH_TIMEOUT(driver.session().path().endsWith("Glovebox/dropped.glovebox"), 30'000);
        QCOMPARE(driver.state(), state);
    }

    void aDroppedFileThatIsNoCampaignChangesNothing() {
        const QString path = exampleUntil("roll");
        const QString other = QDir::home().filePath("shopping.glovebox");
        QVERIFY(QFile::copy(GLOVEBOX_SOURCE_DIR "/LICENSE", other));
        WindowDriver driver(path);
        const QSignalSpy refusals(&driver.session(), &Session::refused);
        Drag(driver, other).drop();
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(driver.session().path(), path);
    }

    void aPictureStillDropsOnTheNoteField() {
        const QString picture = QDir::home().filePath("photo.png");
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(picture));
        WindowDriver driver(exampleUntil("roll"));
        const QSignalSpy notes(&driver.session(), &Session::noted);
        driver.press(Qt::Key_N);
        Drag drag(driver, picture, driver.window().activeFocusItem()->mapToScene({20, 10}).toPoint());
        QVERIFY(!driver.shows("Drop it here"));
        drag.drop();
        QCOMPARE(notes.size(), 1);
    }

    void openNewAndCloseWorkFromACampaignAndKeepWhatWasTyped() {
        const QString first = exampleUntil("roll");
        WindowDriver driver(first);
        driver.press(Qt::Key_N);
        driver.type("Half a thought");
        driver.press(QKeySequence::New);
        driver.typeLines({"Second Wind", "Ana", "Ben", ""});
        QCOMPARE(driver.session().shown().title(), "Second Wind");

        driver.press(QKeySequence::Open);
        driver.chooseFile(first);
        QCOMPARE(driver.session().path(), first);
        QVERIFY(driver.shows("Half a thought"));

        driver.press(QKeySequence("Ctrl+W"));
        QVERIFY(!driver.session().isOpen());
        QVERIFY(driver.window().isVisible());
        driver.press(QKeySequence("Ctrl+W"));
        QVERIFY(!driver.window().isVisible());
    }

    void zoomAndQuitWorkOverTheSettings() {
        WindowDriver driver;
        driver.press(QKeySequence("Ctrl+,"));
        QVERIFY(driver.singleton("Hub").property("inDialog").toBool());
        const QList<std::pair<QString, int>> steps{
            {"Ctrl+-", 100}, {"Ctrl++", 110}, {"Ctrl+=", 120}, {"Ctrl+-", 110}, {"Ctrl+0", 100}};
        for (const auto &[key, percent] : steps) {
            driver.press(QKeySequence(key));
            QCOMPARE(driver.singleton("Preferences").property("zoomPercent").toInt(), percent);
        }
        driver.press(QKeySequence("Ctrl+Q"));
        QVERIFY(!driver.window().isVisible());
    }

    void fullScreenGivesBackAMaximisedWindow() {
        WindowDriver driver;
        driver.window().showMaximized();
        driver.press(Qt::Key_F11);
        QCOMPARE(driver.window().visibility(), QWindow::FullScreen);
        driver.press(Qt::Key_F11);
        QCOMPARE(driver.window().visibility(), QWindow::Maximized);
    }

    void theWindowComesBackAsItWasLeft() {
        const QSize size(900, 640);
        {
            const Launch launch;
            launch.window.resize(size);
            QTRY_COMPARE(QSettings().value("window/size").toSize(), size);
        }
        {
            const Launch launch;
            QCOMPARE(launch.window.size(), size);
            launch.window.showMaximized();
            QTRY_VERIFY(QSettings().value("window/maximised").toBool());
        }
        QCOMPARE(Launch().window.visibility(), QWindow::Maximized);
        QCOMPARE(QSettings().value("window/size").toSize(), size);
    }

    void aRememberedSizeIsKeptWithinReason() {
        QSettings().setValue("window/size", QSize(20, 9000));
        {
            const Launch launch;
            QCOMPARE(launch.window.width(), launch.window.minimumWidth());
            QVERIFY(launch.window.height() < launch.window.screen()->availableSize().height());
        }
        QSettings().setValue("window/size", "enormous");
        const Launch launch;
        QCOMPARE(launch.window.size(), launch.window.minimumSize());
    }

    void aboutGivesTheVersionLicencesAndCredits() {
        QCoreApplication::setApplicationVersion("7.8.9");
        WindowDriver driver;
        QMetaObject::invokeMethod(&driver.singleton("Hub"), "openShared", Q_ARG(QString, "AboutDialog"),
                                  Q_ARG(QVariant, QVariantMap()));
        driver.settle();
        for (const char *text : {"Version 7.8.9", "MIT licence", "LGPL", "SQLite,", "SQLiteCpp", "md4c"})
            QVERIFY2(driver.shows(text), text);
        for (const Game *game : games())
            QVERIFY2(driver.shows(game->title + ", by " + game->author), qPrintable(game->key));

        QList<Passage> credits = gameCalled("quickshock").rulebook().constFirst().passages;
        credits.removeIf([](const Passage &passage) { return !passage.text.contains("Creative Commons"); });
        QCOMPARE(credits.size(), 1);
        QVERIFY(driver.shows(credits[0].text));
    }
};

GLOVEBOX_SUITE(DesktopTest)

} // namespace glovebox::test

#include "desktop_test.moc"
