#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

namespace glovebox::test {

namespace {

void startCampaign(WindowDriver &driver, const QString &game) {
    driver.click("New campaign");
    driver.click(game + ", by*");
    driver.enter("Who is the GM?", "Gwen");
    driver.enter("Player 1", "Ana");
    driver.click("Start the campaign");
    driver.next("To the characters");
}

void raise(WindowDriver &driver, const QStringList &ratings, int times) {
    for (const QString &rating : ratings)
        for (int time = 0; time < times; ++time)
            driver.click("Raise " + rating);
}

void typeDice(WindowDriver &driver, const QStringList &rolls) {
    driver.click("Enter real dice");
    driver.typeLines(rolls);
}

/// Where the item is that has the property `mark`, and shows the `subject` of this name.
QRectF placeOf(const WindowDriver &driver, const char *mark, const char *subject, const QString &name) {
    for (const QQuickItem *item : driver.visibleItems())
        if (item->property(mark).isValid() && item->property(subject).value<QVariantMap>().value("name") == name)
            return item->mapRectToScene(item->boundingRect());
    throw Refusal("Nothing shows " + name);
}

/// Reflexes 5 and Handling 3, which drive with 8 dice.
void makeDriver(WindowDriver &driver) {
    driver.next("Make a driver");
    driver.click("Make a new one");
    driver.enter("Name", "Vesper");
    driver.click("On to Ranks");
    raise(driver, {"Reflexes"}, 4);
    raise(driver, {"Balls"}, 3);
    raise(driver, {"Dodge & Escape", "Vehicle Attack", "Mechanics", "Notice", "Stealth"}, 5);
    driver.click("On to Picks");
    driver.enter("+ Add a Quality", "Lead foot");
    driver.click("Danger Sense");
    driver.click("On to Vehicle");
    raise(driver, {"Sensors", "Armour", "Special", "Speed", "Handling"}, 2);
    driver.click("On to Weapons");
    raise(driver, {"Autocannon"}, 1);
    driver.click("On to Feature");
    driver.click("Nanobots*");
    driver.click("Fit it");
    driver.click("On to Style");
    driver.click("Finish the driver");
}

} // namespace

class GmGamesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        QTest::failOnWarning(QRegularExpression(".*"));
    }

    void aDriverIsMadeAndWinsOnANewCourse() {
        WindowDriver driver;
        startCampaign(driver, "Wheels On Fire");
        makeDriver(driver);
        driver.click("Characters");
        driver.click("New driver");
        driver.click("Make an extra");
        driver.enter("Name", "Moth");
        driver.click("Style");
        driver.click("Finish the driver");

        driver.click("Start the engines");
        driver.click("Edit the courses…");
        driver.enter("+ Name a new course", "Salt flats");
        driver.enter("+ Add a leg", "The long straight");
        driver.enter("The long straight: Successes", "4");
        driver.click("Done");
        driver.click("Course: Salt flats");
        driver.click("Go");
        QVERIFY(driver.shows("The long straight"));
        for (int turn = 0; turn < 6 && driver.nextStep() == "Drive"; ++turn)
            typeDice(driver, {driver.shows("Vesper's turn") ? "9 9 8 7 6 2 2 3" : "2 3"});
        QVERIFY(driver.shows("Vesper · place 1"));
        driver.next("End the scene");
        QCOMPARE(driver.state()["play"]["characters"][0]["wins"], 1);
    }

    void anAttacksOddsShowInASmallWindow() {
        WindowDriver driver(exampleUntil({}, 1, "wheels-on-fire"), {1024, 700});
        for (int step = 0; step < 3; ++step)
            driver.press(Qt::Key_Right);
        QCOMPARE(driver.nextStep(), "Attack");
        const QList<QQuickItem *> items = driver.visibleItems();
        const auto odds = std::ranges::find_if(
            items, [](const QQuickItem *item) { return item->property("text").toString().contains("to win"); });
        QVERIFY(odds != items.end());
        const QRectF place = (*odds)->mapRectToScene((*odds)->boundingRect());
        for (const QQuickItem *frame = (*odds)->parentItem(); frame != nullptr; frame = frame->parentItem())
            QVERIFY(!frame->clip() || frame->mapRectToScene(frame->boundingRect()).contains(place));
    }

    void aCarStandsOnItsOwnLeg() {
        const WindowDriver driver(exampleUntil({}, 1, "wheels-on-fire"));
        // The Baron has only just entered the dunes.
        QTRY_VERIFY(
            placeOf(driver, "traps", "leg", "Ash dunes").contains(placeOf(driver, "length", "racer", "Baron Gasket")));
    }

    void aSceneIsParkedAndResumedByKeys() {
        WindowDriver driver(exampleUntil({}, 1, "gears"));
        driver.press(Qt::Key_2);
        QCOMPARE(driver.nextStep(), "Roll the test");
        for (const Qt::Key key : {Qt::Key_M, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            driver.press(key);
        QVERIFY(driver.shows("Between scenes"));
        for (const Qt::Key key : {Qt::Key_M, Qt::Key_Down, Qt::Key_Return})
            driver.press(key);
        QVERIFY(driver.shows("The belfry"));
    }

    void aChaseAsksTheQuarryForItsLegs() {
        WindowDriver driver(exampleUntil("start-scene", 1, "wheels-on-fire"));
        driver.click("Start the engines");
        driver.click("Course: A chase");
        driver.click("Go");
        driver.next("Choose the next leg");
        driver.enter("The next stretch", "Through the mall");
        QVERIFY(driver.shows("Through the mall"));
        QCOMPARE(driver.nextStep(), "Drive");
    }

    void aThreatBecomesAWoundOnTheSheet() {
        WindowDriver driver(exampleUntil("start-scene", 1, "wheels-on-fire"));
        driver.click("Threat");
        driver.next("Threaten");
        QVERIFY(driver.shows("faces 4 dice of damage"));
        typeDice(driver, {"9 9 9 2", "2", "5"});
        QVERIFY(driver.shows("takes 3 damage to Reflexes, which goes from 4 to 3"));
        driver.next("Take the wound");
        driver.press(Qt::Key_L);
        QVERIFY(driver.shows("Reflexes drops to 3") && !driver.shows("is headed for"));
        driver.click("Characters");
        QVERIFY(driver.shows("1 lost"));
    }

    void aHeroIsMadeAndFellsAnExtra() {
        WindowDriver driver;
        startCampaign(driver, "Gears");
        driver.next("Make a character");
        driver.click("Make a new one");
        QVERIFY(driver.shows("Burglar · 15 point"));
        driver.click("Burglar");
        QVERIFY(driver.shows("35 point"));
        driver.click("Burglar");
        QVERIFY(driver.shows("50 point"));
        driver.click("Soldier");
        driver.next("On to Traits");
        driver.click("Raise Agility");
        driver.next("On to Skills");
        driver.enter("+ Which one?*", "French");
        QVERIFY(driver.shows("Language (French)"));
        driver.click("On to Talents");
        driver.click("On to Identity");
        driver.enter("Name", "Bram");
        driver.click("Rifle · 3d6");
        driver.click("Finish the character");
        driver.click("Start a fight");
        driver.click("Make an extra");
        driver.click("Identity");
        driver.enter("Name", "Thug");
        driver.click("Finish the character");

        driver.click("Start a fight");
        driver.click("Fight");
        QVERIFY(driver.shows("Bram's turn"));
        typeDice(driver, {"1 1 2"});
        QCOMPARE(driver.nextStep(), "Roll 3d6 damage");
        typeDice(driver, {"6 6 6"});
        QVERIFY(driver.shows("Down"));
        driver.next("End the fight");
    }

    void eachPlayerIsAskedForACharacterInTurn() {
        WindowDriver driver;
        startCampaign(driver, "Gears");
        driver.session().play(parse("{'do':'join','name':'Ben'}"));
        driver.next("Make a character");
        for (const char *name : {"Ada", "Bram"}) {
            QVERIFY(driver.shows("Whose character?"));
            driver.press(Qt::Key_Return);
            driver.click("Identity");
            driver.enter("Name", name);
            driver.click("Finish the character");
        }
        QCOMPARE(driver.nextStep(), "Roll the test");
    }

    void aCharacterIsBegunFromItsPlayersSeat() {
        WindowDriver driver;
        startCampaign(driver, "Gears");
        for (int visit = 0; visit < 2; ++visit) {
            driver.click("Table");
            driver.click("Work on Ana's character");
            QCOMPARE(driver.nextStep(), "On to Traits");
        }
        QCOMPARE(driver.state()["play"]["characters"].toArray().size(), 1);
    }

    void aTestIsOneClickOnTheSheet() {
        WindowDriver driver(exampleUntil({}, 1, "gears"));
        driver.click("Characters");
        driver.click("Raise Modifier");
        driver.click("Raise Modifier");
        QVERIFY(driver.shows("Mastery 16 · 91%"));
        driver.click("Test Stealth");
        driver.session().land();
        driver.settle();
        QVERIFY(driver.shows("at Stealth"));
    }

    void aListIsEditedOnTheRulesPage() {
        WindowDriver driver(exampleUntil({}, 1, "gears"));
        driver.click("Rules");
        driver.click("Edit the weapons");
        driver.enter("Name of Sword", "Sabre");
        driver.enter("Sabre: Damage", "2d6+2");
        driver.click("Done");
        driver.click("Table");
        QVERIFY(driver.shows("Sabre · 2d6+2"));
    }
};

GLOVEBOX_SUITE(GmGamesTest)

} // namespace glovebox::test

#include "gm_games_test.moc"
