#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

#include <QAccessible>

namespace glovebox::test {

namespace {

void leaveUnfinished(WindowDriver &driver, const QString &field, const QString &text) {
    driver.click(field);
    driver.press(QKeySequence::SelectAll);
    driver.type(text);
}

void beginAnExtra(WindowDriver &driver, const QString &button) {
    driver.click("Characters");
    driver.click(button);
    driver.click("Make an extra");
}

QJsonValue newestCharacter(WindowDriver &driver) {
    return driver.state()["play"]["characters"].toArray().last();
}

} // namespace

/// Text that was typed, and never confirmed with Enter.
class TypedTextTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        QTest::failOnWarning(QRegularExpression(".*"));
    }

    void aQualityIsTakenOnTheWayToTheNextStep() {
        WindowDriver driver(exampleUntil({}, 1, "wheels-on-fire"));
        beginAnExtra(driver, "New driver");
        driver.click("Picks");
        leaveUnfinished(driver, "+ Add a Quality", "Lead foot");
        driver.click("On to Vehicle");
        QCOMPARE(newestCharacter(driver)["qualities"][0]["name"], "Lead foot");
    }

    void halfATalentWaitsWhileOtherStepsAreShown() {
        WindowDriver driver(exampleUntil({}, 1, "gears"));
        beginAnExtra(driver, "New character");
        driver.click("Talents");
        leaveUnfinished(driver, "A talent of your own", "Night owl");
        driver.click("Skills");
        leaveUnfinished(driver, "+ Which one?*", "Basque");
        driver.click("Talents");
        QVERIFY(driver.shows("Night owl"));
        driver.click("Skills");
        driver.click("Add");
        QVERIFY(driver.shows("Language (Basque)"));
    }

    void aNameCutShortByClosingBecomesTheName() {
        const QString path = exampleUntil({}, 1, "wheels-on-fire");
        WindowDriver driver(path);
        beginAnExtra(driver, "New driver");
        leaveUnfinished(driver, "Name", "Wasp");
        driver.session().close();
        driver.settle();
        driver.session().open(path);
        driver.settle();
        driver.click("Characters");
        driver.click("Gwen's character (draft)");
        QCOMPARE(newestCharacter(driver)["name"], "Wasp");
    }

    void aCellIsKeptWhenADialogTurnsToSomethingElse() {
        WindowDriver driver(exampleUntil("start-scene", 1, "wheels-on-fire"));
        driver.click("Start the engines");
        driver.click("Edit the courses…");
        driver.enter("+ Name a new course", "Salt flats");
        driver.enter("+ Name a new course", "Old docks");
        leaveUnfinished(driver, "Name", "New docks");
        driver.click("Course: Salt flats");
        QVERIFY(driver.find("Course: New docks") != nullptr);
    }

    void anIdeaFollowsThePlayersOwnWords() {
        WindowDriver driver(exampleUntil("stake"));
        driver.click("Ben stakes Trouble");
        driver.type("The van is gone.");
        QString first;
        for (int idea = 0; idea < 2; ++idea) {
            driver.click("Give me trouble");
            const QString text = driver.find("What happens (optional)")->property("text").toString();
            QVERIFY(text.startsWith("The van is gone. "));
            QVERIFY(first.isEmpty() || !text.contains(first));
            first = text;
        }
    }

    void aComplicationCanNameSomebodyNew() {
        WindowDriver driver(exampleUntil("complicate"));
        driver.press(Qt::Key_C);
        driver.enter("What happens (optional)", "Here comes @Okafor");
        QCOMPARE(driver.find("What happens (optional)")->property("text"), "Here comes @Okafor ");
        driver.click("Complicate");
        const Entry told = driver.session().file().history().nextToUndo().value_or(Entry());
        QCOMPARE(told.action, "complicate");
        QCOMPARE(told.lines.value(0).prose.mentions.size(), 1);
    }

    void aRefusedCellIsMarkedAndChangesNothing() {
        WindowDriver driver(exampleUntil({}, 1, "gears"));
        const QJsonValue before = driver.state();
        driver.click("Rules");
        driver.click("Edit the weapons");
        leaveUnfinished(driver, "Sword: Damage", "lots");
        driver.click("Done");
        driver.click("Edit the weapons");
        const QAccessibleInterface *cell = QAccessible::queryAccessibleInterface(driver.find("Sword: Damage"));
        QVERIFY(cell->text(QAccessible::Description).contains("lots"));
        QCOMPARE(driver.state(), before);
    }
};

GLOVEBOX_SUITE(TypedTextTest)

} // namespace glovebox::test

#include "typed_text_test.moc"
