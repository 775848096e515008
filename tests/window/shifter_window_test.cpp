#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

namespace glovebox::test {

class ShifterWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        QTest::failOnWarning(QRegularExpression(".*"));
    }

    void aShifterIsMadeAndHostsIntoAVariant() {
        WindowDriver driver;
        driver.click("New campaign");
        driver.click("Shifter, by*");
        driver.enter("Who is the GM?", "Gwen");
        driver.enter("Player 1", "Ana");
        driver.click("Start the campaign");
        driver.next("To the characters");
        driver.next("Make a character");
        driver.click("Make a new one");
        driver.click("Marauder");
        driver.click("On to Shifting");
        driver.click("Raise Synching");
        driver.click("On to Skills");
        driver.enter("+ Name a skill*", "Fencing");
        driver.click("Combat");
        driver.click("Family of Fencing");
        driver.click("Physical");
        QCOMPARE(driver.state()["play"]["characters"][0]["skills"][0]["family"], "physical");
        driver.click("Combat");
        driver.click("On to Identity");
        driver.enter("Name", "Imre");
        driver.enter("Natural variant", "The Long Ice");
        driver.click("Finish the character");

        driver.next("Start a mission");
        driver.enter("Name of the mission", "The wooden horse");
        driver.next("Add a variant");
        driver.enter("Name of the variant", "Troy");
        driver.click("Put it on the map");
        driver.enter("Real cards", "AH 9S");
        // The worse card is the player's to choose: 1 − 1 costs 10.
        driver.click("Choose the Ace of hearts");
        QCOMPARE(driver.state()["play"]["characters"][0]["stability"], 90);
        QVERIFY(std::ranges::any_of(driver.visibleItems(), [](QQuickItem *item) {
            return WindowDriver::nameOf(item) == "Synch hole: Nexus to Troy";
        }));

        driver.enter("Who is the host?", "Cassandra");
        driver.next("Draw 2 cards");
        driver.press(Qt::Key_1);
        QVERIFY(driver.shows("Hosted in Cassandra"));
        QVERIFY(driver.find("Task")->property("selected").toBool());
        driver.click("Punch out");
        QVERIFY(driver.shows("Punched out"));
    }

    void twelveVariantsFitWithoutOverlap() {
        WindowDriver driver(exampleUntil({}, 1, "shifter"), {1024, 700});
        for (int number = 5; number <= 12; ++number) {
            driver.press(Qt::Key_V);
            driver.typeLines({QString("World %1").arg(number), "Noon"});
        }
        QList<QRectF> nodes;
        for (const QQuickItem *item : driver.visibleItems())
            if (item->property("variant").isValid() && item->property("present").isValid())
                nodes.append(item->mapRectToScene(item->boundingRect()));
        QCOMPARE(nodes.size(), 12);
        for (const QRectF &node : std::as_const(nodes))
            QCOMPARE(std::ranges::count_if(nodes, [&](const QRectF &other) { return other.intersects(node); }), 1);
    }

    void theGmRunsTheExampleInASmallWindow() {
        WindowDriver driver(exampleUntil({}, 1, "shifter"), {1024, 700});
        driver.press(Qt::Key_A);
        QVERIFY(driver.find("Act as Teku")->property("selected").toBool());
        driver.click("Act as Zofia");
        driver.press(Qt::Key_2);
        driver.next("Draw 2 cards");
        driver.press(Qt::Key_Space);
        driver.click("Stack");
        driver.enter("+ Something to have ready", "Rope");
        QVERIFY(driver.shows("5 of 15 places"));
        driver.click("Event");
        driver.next("Change Stability");
        driver.click("Variant Alexandria");
        driver.click("Collapse it");
        QVERIFY(driver.shows("Collapsed"));
        QVERIFY(driver.shows("Punched out"));
        driver.click("Characters");
        QVERIFY(driver.shows("Played by Ana"));
    }
};

GLOVEBOX_SUITE(ShifterWindowTest)

} // namespace glovebox::test

#include "shifter_window_test.moc"
