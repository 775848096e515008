#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"
#include "tests/window/contrast.h"
#include "tests/window/explorer.h"

#include <QAccessible>

namespace glovebox::test {

namespace {

QString announcement(const WindowDriver &driver) {
    for (QQuickItem *item : driver.visibleItems())
        if (const QAccessibleInterface *seen = QAccessible::queryAccessibleInterface(item);
            seen != nullptr && seen->role() == QAccessible::Notification)
            return seen->text(QAccessible::Name);
    return {};
}

QString focusOf(const WindowDriver &driver) {
    return WindowDriver::nameOf(driver.window().activeFocusItem());
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        // File dialogs open too, and the off-screen platform says that it can't size them.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    }

    void everyControlOfAGameIsNamedAndInReach_data() {
        QTest::addColumn<QString>("game");
        for (const char *game : {"shifting-gears", "wheels-on-fire", "gears", "shifter", "quickshock"})
            QTest::newRow(game) << game;
    }
    void everyControlOfAGameIsNamedAndInReach() {
        QFETCH(const QString, game);
        const QList<QJsonObject> example = exampleActions(game);
        WindowDriver driver(exampleUntil(example.first()["do"].toString(), 1, game), {1024, 700});
        Explorer explorer(driver);
        QSet<QString> played;
        for (const QJsonObject &action : example) {
            QVERIFY(driver.session().play(action));
            driver.session().land();
            if (const QString name = action["do"].toString(); !played.contains(name)) {
                played.insert(name);
                explorer.explorePages({"Characters"});
            }
            explorer.explorePages({"Table"});
        }
        explorer.explorePages({"Journal", "Records", "Players", "Rules"});
        QVERIFY2(explorer.faults().isEmpty(), qPrintable(explorer.faults().join('\n')));
    }

    void theDialogsThatNoExampleOpensAreNamedAndInReach() {
        WindowDriver driver(exampleUntil("start-scene", 1, "wheels-on-fire"));
        Explorer explorer(driver);
        for (const char *name : {"Start the engines", "Course: A chase", "Go", "Choose the next leg"})
            driver.click(name);
        explorer.inspect();
        driver.press(Qt::Key_Escape);

        QVERIFY(driver.session().open(exampleUntil({}, 1, "quickshock")));
        for (const char *face : {"2", "1"})
            QVERIFY(driver.session().play({{"do", "fight-roll"}, {"dice", QJsonArray{face}}}));
        driver.press(Qt::Key_Escape);
        driver.click("Settle a Toll");
        explorer.inspect();
        QVERIFY2(explorer.faults().isEmpty(), qPrintable(explorer.faults().join('\n')));
    }

    void everySharedDialogIsNamedAndInReach() {
        WindowDriver driver({}, {1024, 700});
        Explorer explorer(driver);
        const auto visit = [&](const QStringList &keys) {
            for (const QString &key : keys) {
                driver.press(QKeySequence(key));
                explorer.inspect();
            }
        };
        visit({"Esc", "Ctrl+N", "Esc"});
        QVERIFY(driver.session().open(exampleUntil({})));
        visit({"Esc", "D", "Esc", "?", "Esc", "X", "Esc", "Ctrl+F", "Esc", "Ctrl+P", "Esc", "F10", "Esc"});
        for (const char *item : {"Display*", "Recap*", "End the campaign…"}) {
            driver.click("Menu");
            driver.click(item);
            explorer.inspect();
            visit({"Esc"});
        }
        visit({"Ctrl+W"});
        for (const char *name : {"Backups…", "About"}) {
            driver.click(name);
            explorer.inspect();
            visit({"Esc"});
        }
        driver.click("Make a character");
        explorer.inspect();
        driver.click("Shifting Gears");
        explorer.inspect();
        QVERIFY2(explorer.faults().isEmpty(), qPrintable(explorer.faults().join('\n')));
    }

    void tabStartsInTheWorkAndReachesLongText() {
        WindowDriver driver(exampleUntil("roll"), {1024, 700});
        driver.press(Qt::Key_Tab);
        QCOMPARE(focusOf(driver), "Drag race");

        driver.press(Qt::Key_Escape);
        driver.press(QKeySequence("Ctrl+P"));
        driver.press(Qt::Key_Tab);
        QVERIFY2(!QStringList({"Cancel", "Close"}).contains(focusOf(driver)), qPrintable(focusOf(driver)));
        QVERIFY(driver.window().activeFocusItem()->activeFocusOnTab());

        driver.press(Qt::Key_Escape);
        driver.press(QKeySequence("Ctrl+4"));
        driver.type("2");
        for (int stop = 0; stop < 20 && focusOf(driver) != "Scroll bar"; ++stop)
            driver.press(Qt::Key_Tab);
        QCOMPARE(focusOf(driver), "Scroll bar");
        const QQuickItem *history = driver.window().activeFocusItem()->parentItem();
        const double top = history->property("contentY").toDouble();
        driver.press(Qt::Key_PageDown);
        QVERIFY(history->property("contentY").toDouble() > top + history->height() / 2);
    }

    void aLimitCanBeOverruledFromInsideADialog() {
        WindowDriver driver(exampleUntil("roll"));
        const auto complications = [&] { return driver.state()["play"]["races"][0]["complications"].toArray().size(); };
        QVERIFY(driver.session().play(parse("{'do':'set-house-rule','rule':'complications-each','value':0}")));
        const qsizetype before = complications();
        driver.type("c");
        driver.press(Qt::Key_Return);
        QCOMPARE(complications(), before);
        driver.press(Qt::Key_F9);
        QCOMPARE(complications(), before + 1);
    }

    void aScreenReaderIsToldOfRollsAndRefusals() {
        WindowDriver driver(exampleUntil("start-race"));
        driver.next("Start the first race");
        driver.type("e");
        driver.typeLines({facesWith(12, 5), facesWith(9, 4), facesWith(9, 3), facesWith(8, 2)});
        VERIFY_HAS(announcement(driver), "Round 1: Marisol 5, Dex 4, Tuyet 3, Big Sam 2\nRoll round 2 · Space");
        driver.press(QKeySequence("Ctrl+Y"));
        QCOMPARE(announcement(driver), "There is nothing to redo.");
    }

    void aScreenReaderCanMakeAChoiceAndReadItBack() {
        WindowDriver driver(exampleUntil("start-race"));
        driver.next("Start the first race");
        const auto seen = [&](const char *name) { return QAccessible::queryAccessibleInterface(driver.find(name)); };
        driver.click("Drag race");
        QVERIFY(seen("Drag race")->state().checked);
        seen("Long race")->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        driver.settle();
        QCOMPARE(driver.state()["play"]["races"][0]["finish"]["kind"], "long");
        QVERIFY(seen("Long race")->state().checked);
        QVERIFY(!seen("Drag race")->state().checked);
    }

    void bothThemesMeetAaContrast() {
        WindowDriver driver;
        const QObject &theme = driver.singleton("Theme");
        const auto colour = [&](const char *role) { return theme.property(role).value<QColor>(); };
        for (const bool light : {false, true}) {
            driver.singleton("Preferences").setProperty("lightTheme", light);
            QList<QColor> tints{colour("text"), colour("muted"), colour("accent"), colour("warning"),
                                colour("good"), colour("prize"), colour("neutral")};
            for (const QString &seat : theme.property("seats").toStringList())
                tints.append(QColor(seat));
            QCOMPARE(tints.size(), 16);
            // Ink is written on each tint, which is the same contrast the other way round. Focus rings are in "text".
            for (const char *ground : {"background", "panel", "card", "control", "ink"}) {
                for (const QColor &tint : std::as_const(tints))
                    QVERIFY2(contrast(tint, colour(ground)) >= 4.5, qPrintable(tint.name() + " on " + ground));
                QVERIFY2(contrast(colour("outline"), colour(ground)) >= 3, ground);
            }
            QVERIFY(contrast(colour("neutral"), colour("plainDie")) >= 4.5);
        }
    }
};

GLOVEBOX_SUITE(AccessTest)

} // namespace glovebox::test

#include "access_test.moc"
