#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

#include <QGuiApplication>

namespace glovebox::test {
namespace {

void rollFace(WindowDriver &driver, const QString &face) {
    driver.click("Enter real dice");
    driver.type(face);
    driver.press(Qt::Key_Return);
}

bool holdsText(const QQuickItem *item, const QString &text) {
    const QList<QQuickItem *> children = item->childItems();
    return item->property("text").toString().contains(text) ||
           std::ranges::any_of(children, [&](const QQuickItem *child) { return holdsText(child, text); });
}

/// Whether a window other than the main one holds this text, even out of sight.
bool tableViewHolds(const WindowDriver &driver, const QString &text) {
    const QWindowList windows = QGuiApplication::allWindows();
    return std::ranges::any_of(windows, [&](QWindow *each) {
        const auto *window = qobject_cast<QQuickWindow *>(each);
        return window != nullptr && window != &driver.window() && holdsText(window->contentItem(), text);
    });
}

} // namespace

class QuickshockWindowTest : public QObject {
    Q_OBJECT

private slots:
    void anInvestigatorIsMadeAndWinsAFight() {
        WindowDriver driver;
        driver.click("New campaign");
        driver.click("QuickShock GUMSHOE, by*");
        driver.enter("Player 1", "Ana");
        driver.click("Start the campaign");
        driver.click("Occult Adventure");
        driver.next("To the characters");
        driver.next("Make a character");
        driver.click("Make a new one");
        driver.click("Reporter");
        driver.click("Detective");
        driver.next("On to Abilities");
        driver.click("Raise Driving");
        QVERIFY(driver.shows("31 left to spend"));
        driver.click("Spread the rest for me");
        driver.next("On to Identity");
        driver.enter("Name", "Noor");
        driver.click("Finish the character");
        driver.enter("Title of the next scenario", "Fog");
        QVERIFY(driver.shows("Injuries 0/4"));
        driver.click("More");
        driver.click("Rename the scenario…");
        driver.enter("New title", "Thick fog");
        QCOMPARE(driver.state()["play"]["scenario"], "Thick fog");

        driver.press(Qt::Key_F);
        driver.click("Declare spends");
        // Weak foes are killed on a 3, which four faces reach, and five with a spend of 1.
        QVERIFY(driver.shows("67%"));
        driver.click("Raise Noor's spend");
        QVERIFY(driver.shows("83%"));
        rollFace(driver, "6");
        QVERIFY(driver.shows("Won"));
        driver.next("Choose a benefit");
        driver.click("Take the benefit");
        driver.next("End the fight");
        QVERIFY(driver.shows("Pushes 3"));
    }

    void theSampleFightEndsInTollsAndCards() {
        WindowDriver driver(exampleUntil({}, 1, "quickshock"));
        QCOMPARE(driver.nextStep(), "Roll for Ivy Sorrel");
        rollFace(driver, "2");
        rollFace(driver, "1");
        QVERIFY(driver.shows("Lost"));
        driver.next("Settle a Toll");
        driver.press(Qt::Key_Space);
        driver.next("Settle a Toll");
        driver.click("Take Bruised Throat");
        driver.next("End the fight");
        driver.click("Cards");
        driver.click("Discard Hester Crane's Bruised Throat");
        QVERIFY(!driver.find("Discard Hester Crane's Bruised Throat"));
    }

    void aClueReachesTheTableViewOnlyWhenRevealed() {
        WindowDriver driver(exampleUntil("start-scene", 1, "quickshock"));
        driver.singleton("Hub").setProperty("tableViewOpen", true);
        driver.settle();
        QVERIFY(!driver.shows("his lungs"));
        driver.click("Show the words");
        QVERIFY(driver.shows("his lungs"));
        QVERIFY(!tableViewHolds(driver, "his lungs"));
        QVERIFY(!driver.session().property("undoName").toString().contains("likeness"));
        driver.click("Reveal clue 1");
        QVERIFY(tableViewHolds(driver, "his lungs"));
        QVERIFY(!driver.find("Reveal clue 1"));
        driver.click("Reveal clue 2");
        QVERIFY(tableViewHolds(driver, "buried eleven years ago"));
    }

    void aLastCardLeadsToANewCharacter() {
        WindowDriver driver(exampleUntil("start-scene", 1, "quickshock"));
        for (const char *card : {"split-lip", "nicked", "grazed"})
            QVERIFY(driver.session().play({{"do", "deal-card"}, {"character", "Ivy Sorrel"}, {"card", card}}));
        driver.settle();
        QVERIFY(driver.shows("Ivy Sorrel is out of the story."));
        driver.click("A new character for*");
        QCOMPARE(driver.nextStep(), "On to Abilities");
    }

    void aHalfWrittenClueIsKeptSealed() {
        WindowDriver driver(exampleUntil("start-scene", 1, "quickshock"));
        driver.next("Write a clue");
        driver.type("The café burned");
        driver.click("Cancel");
        const QString draft = driver.session().draft("clue/0");
        QVERIFY(!draft.isEmpty() && !draft.contains("burned"));
        driver.next("Write a clue");
        driver.press(Qt::Key_Return);
        driver.click("Show the words");
        QVERIFY(driver.shows("The café burned"));
        QCOMPARE(driver.session().draft("clue/0"), QString());
    }

    void aSpendIsForOneRoll() {
        WindowDriver driver(exampleUntil("start-scene", 1, "quickshock"));
        driver.click("Test");
        driver.click("Raise Spend");
        QVERIFY(driver.shows("Chance to pass: 67%"));
        rollFace(driver, "3");
        QVERIFY(driver.shows("Chance to pass: 50%"));
    }

    void aCardOfTheTablesOwnIsWrittenInTheEditor() {
        WindowDriver driver(exampleUntil("start-scene", 1, "quickshock"), {1024, 700});
        driver.click("More");
        driver.click("Edit the cards…");
        driver.press(Qt::Key_Down);
        QVERIFY(driver.find("Cracked Ribs: Text"));
        driver.press(Qt::Key_Up);
        driver.click("Split Lip: Text");
        driver.type(" Ouch.");
        driver.click("Nicked");
        driver.click("Split Lip");
        QVERIFY(driver.find("Split Lip: Text")->property("text").toString().contains("Ouch."));
        driver.enter("+ Add a row", "Cursed");
        driver.click("Cursed: Kind");
        driver.click("Shock");
        driver.enter("Cursed: Way out", "Burn the letter.");
        const QJsonValue cells = driver.state()["houseLists"]["cards"].toArray().last()["cells"];
        QCOMPARE(cells["kind"], "shock");
        QCOMPARE(cells["way-out"], "Burn the letter.");
    }
};

GLOVEBOX_SUITE(QuickshockWindowTest)

} // namespace glovebox::test

#include "quickshock_window_test.moc"
