// Faults that users of other tabletop programs have reported, where no other suite of the window looks for them.

#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"
#include "ui/window.h"

#include <QDir>
#include <QGlyphRun>
#include <QProcess>
#include <QTcpServer>
#include <QTextLayout>
#include <QTimer>

#include <csignal>
#include <span>

namespace glovebox::test {

namespace {

constexpr const char *halfAThought = "Half a thought";

/// This program as a window that is left in the middle of a sentence, and ends as the real one does.
int typeAndQuit(const QStringList &arguments) {
    if (arguments.size() != 3)
        return 0;
    quitOnSignals();
    WindowDriver driver(arguments[1]);
    QTimer::singleShot(0, &driver.window(), [&] {
        driver.click("Note");
        driver.type(halfAThought);
        if (arguments[2] == "SIGTERM")
            std::ignore = std::raise(SIGTERM);
        else if (arguments[2] == "Ctrl+Q")
            QTest::keySequence(&driver.window(), QKeySequence(arguments[2]));
        else
            driver.window().close();
    });
    return QCoreApplication::exec();
}

const bool addedTypist = addSuite("typist", typeAndQuit);

qint64 entriesIn(WindowDriver &driver) {
    return driver.session().file().lastEntryId();
}

bool lacksAGlyph(const QString &text, const QFont &font) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QList<QGlyphRun> runs = layout.glyphRuns();
    return std::ranges::any_of(runs, [](const QGlyphRun &run) { return run.glyphIndexes().contains(0); });
}

} // namespace

class FieldCasesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        QTest::failOnWarning(QRegularExpression(".*"));
    }

    void typedTextSurvivesEveryWayOfQuitting() {
        for (const char *way : {"the window's button", "Ctrl+Q", "SIGTERM"}) {
            const QString path = exampleUntil("roll");
            QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(), {"typist", path, way}), 0);
            QVERIFY2(CampaignFile(path).draft("note").endsWith(halfAThought), way);
        }
    }

    void typedTextStaysWithItsCampaign() {
        const QString first = exampleUntil("roll");
        const QString second = exampleUntil("roll");
        WindowDriver driver(first);
        const auto noteAfterOpening = [&](const QString &path) {
            driver.session().open(path);
            driver.settle();
            return driver.find("Note")->property("text");
        };
        driver.click("Note");
        driver.type(halfAThought);
        QCOMPARE(noteAfterOpening(second), "");
        driver.click("Note");
        driver.type("Another");
        driver.click("Menu");
        driver.click("Close the campaign");
        QTRY_VERIFY(!driver.session().isOpen());
        QCOMPARE(noteAfterOpening(first), halfAThought);
        QCOMPARE(noteAfterOpening(second), "Another");
    }

    void aNoteLoadsNothingThatItPointsAt() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QTemporaryDir folder;
        QImage magenta(60, 60, QImage::Format_RGB32);
        magenta.fill(Qt::magenta);
        QVERIFY(magenta.save(folder.filePath("a.png")));
        QString text = "Look";
        for (const QString &address : {QString("http://127.0.0.1:%1/a.png").arg(server.serverPort()),
                                       folder.filePath("a.png"), "file://" + folder.filePath("a.png")})
            text += QString(R"( ![a](%1) <img src="%1"> [b](%1))").arg(address);

        WindowDriver driver(exampleUntil("new-racer"));
        QVERIFY(driver.session().play({{"do", "note"}, {"text", text}}));
        for (const char *page : {"Table", "Journal"}) {
            driver.click(page);
            QTRY_VERIFY(driver.shows("Look"));
            const QImage seen = driver.window().grabWindow().convertToFormat(QImage::Format_RGB32);
            const std::span pixels(reinterpret_cast<const QRgb *>(seen.constBits()),
                                   static_cast<size_t>(seen.sizeInBytes()) / sizeof(QRgb));
            QCOMPARE(std::ranges::count(pixels, magenta.pixel(0, 0)), 0);
        }
        QVERIFY(!server.waitForNewConnection(200) && !server.hasPendingConnections());
    }

    void aPoolFollowsACorrectionAndItsUndoButAFinishedRollStays() {
        WindowDriver driver(exampleUntil("roll"));
        const auto asksFor = [&](const QString &pool) {
            driver.press(Qt::Key_E);
            const bool asked = driver.find("Marisol · " + pool) != nullptr;
            driver.press(Qt::Key_Escape);
            return asked;
        };
        const int car = driver.state()["play"]["racers"][0]["resources"]["car"].toInt();
        const QJsonObject twoMore{{"do", "correct"}, {"racer", "Marisol"}, {"what", "car"}, {"to", car + 2}};
        QVERIFY(asksFor("12d6"));
        QVERIFY(driver.session().play(twoMore) && asksFor("14d6"));
        driver.click("Undo");
        QVERIFY(asksFor("12d6"));

        driver.next("Roll round 1");
        const QJsonValue rolled = driver.state()["play"]["races"][0]["sides"][0]["faces"];
        QVERIFY(driver.session().play(twoMore));
        QCOMPARE(rolled.toArray().size(), 12);
        QCOMPARE(driver.state()["play"]["races"][0]["sides"][0]["faces"], rolled);
    }

    void everyScriptHasGlyphsInAnyFolder() {
        const QString name = "José Nguyễn Пётр 李明 ليلى 🏁";
        const QTemporaryDir folder(QDir::temp().filePath(name + " #1 100% a?b"));
        const QString path = folder.filePath(name + ".glovebox");
        QVERIFY(QFile::copy(exampleUntil("roll"), path));
        WindowDriver driver(path);
        QVERIFY(driver.session().play({{"do", "describe"}, {"racer", "Dex"}, {"name", name}}));
        driver.settle();
        int labels = 0;
        for (const QQuickItem *item : driver.visibleItems()) {
            if (!item->inherits("QQuickText") || !item->property("text").toString().contains(name))
                continue;
            const auto font = item->property("font").value<QFont>();
            QVERIFY(!lacksAGlyph(name, font));
            QVERIFY2(lacksAGlyph("\u0378", font), "No font has a character that Unicode leaves unassigned.");
            ++labels;
        }
        QVERIFY(labels > 0);
    }

    void deadKeysAndAltGrOnlyType() {
        WindowDriver driver(exampleUntil("roll"));
        const qint64 before = entriesIn(driver);
        const auto pressDeadKeys = [&] {
            for (const Qt::Key key : {Qt::Key_Dead_Acute, Qt::Key_Dead_Circumflex, Qt::Key_AltGr, Qt::Key_Multi_key})
                QTest::sendKeyEvent(QTest::Click, &driver.window(), key, QString(), {});
        };
        pressDeadKeys();
        driver.click("Note");
        pressDeadKeys();
        // X11 and Wayland report AltGr as a switch of group, and Windows as Ctrl+Alt.
        for (const Qt::KeyboardModifiers altGr :
             {Qt::KeyboardModifiers(Qt::GroupSwitchModifier), Qt::ControlModifier | Qt::AltModifier})
            for (const auto &[key, typed] : {std::pair{Qt::Key_Z, "ż"},
                                             {Qt::Key_E, "€"},
                                             {Qt::Key_X, "ź"},
                                             {Qt::Key_N, "ń"},
                                             {Qt::Key_W, "å"},
                                             {Qt::Key_3, "³"}})
                QTest::sendKeyEvent(QTest::Click, &driver.window(), key, QString(typed), altGr);
        driver.settle();
        QVERIFY(driver.find("Note") != nullptr && driver.find("Note")->hasActiveFocus());
        QCOMPARE(driver.find("Note")->property("text"), "ż€źńå³ż€źńå³");
        QCOMPARE(entriesIn(driver), before);
    }
};

GLOVEBOX_SUITE(FieldCasesWindowTest)

} // namespace glovebox::test

#include "field_cases_window_test.moc"
