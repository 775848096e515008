#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

namespace glovebox::test {

namespace {

void rollByHand(WindowDriver &driver, const QStringList &rolls) {
    driver.press(Qt::Key_E);
    driver.typeLines(rolls);
}

void makeRacer(WindowDriver &driver, const QString &player, const QString &name) {
    driver.next("Make " + player + "'s racer");
    driver.click("Contender");
    driver.next("On to Skills");
    for (const auto &[attribute, count] : {std::pair{"Racing", 3}, {"Responsibility", 3}, {"Relationships", 2}})
        for (int number = 1; number <= count; ++number)
            driver.enter(QString("Add a %1 skill").arg(attribute), QString("%1 %2").arg(attribute).arg(number));

    driver.click("Object to Racing 2");
    driver.enter("Why (optional)", "Too broad");
    QVERIFY(driver.shows("An objection stands"));
    driver.click("Rewrite");
    driver.enter("Rewrite the skill", "Late braking");
    QVERIFY(driver.shows("Was: Racing 2"));

    driver.next("On to Resources");
    rollByHand(driver, {"1112345", "2 2 2", "4,4,6"});
    QVERIFY(driver.shows("Job is 3d6"));
    driver.next("On to Details");
    driver.click("Find me a car");
    driver.enter("The boss's name", "Kowalski");
    driver.click("On to Style");
    driver.enter("Name", name);
    driver.next("Finish the racer");
}

void winTheRace(WindowDriver &driver) {
    driver.next("Start the first race");
    driver.click("Lower the number of rounds");
    driver.click("Add a complication");
    driver.click("Dex");
    driver.click("Give me trouble");
    driver.click("Complicate");
    QVERIFY(driver.shows("7d6 next round"));
    rollByHand(driver, {"6666666661", "1122345"});
    driver.next("Roll round 2");
    driver.click("Boost with Late braking");
    QVERIFY(driver.session().isRolling());
    driver.press(Qt::Key_Space);
    // However those dice fell, the table says who won.
    driver.click("More");
    driver.click("Declare the winner…");
    driver.click("Marisol");
    QVERIFY(driver.shows("+12 Victory dice"));
    driver.next("End the scene");
}

void liveAndBurn(WindowDriver &driver) {
    driver.next("Marisol's scene");
    driver.click("Relationships + Friends");
    driver.click("Ben stakes Trouble");
    driver.enter("What happens (optional)", "The rent is due");
    rollByHand(driver, {"11234", "1123"});
    rollByHand(driver, {"11234", "1123456"});
    rollByHand(driver, {"11234", "1111234566"});
    driver.next("Settle it");
    driver.click("Buy it off for 2 Victory dice");
    driver.click("What did Marisol learn? Add a skill");
    driver.enter("The skill", "Stalls a landlord");
    driver.next("Spend Victory dice");
    driver.click("3 · Pay: Job");
    driver.click("Lower the stake");
    QVERIFY(driver.shows("Then Job burns"));
    rollByHand(driver, {"112233456"});
    QCOMPARE(driver.nextStep(), "Roll the burn");
    rollByHand(driver, {"11223456"});
    driver.enter("What went on the car?*", "Turbo");
    driver.next("End the scene");
}

} // namespace

class EveningTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        QTest::failOnWarning(QRegularExpression(".*"));
    }

    void fromTheStartPageToABurn() {
        WindowDriver driver;
        driver.click("New campaign");
        driver.enter("Title", "Canyon <b>Nights</b>");
        driver.enter("Player 1", "Ana");
        driver.enter("Player 2", "Ben");
        driver.click("Start the campaign");
        QVERIFY(driver.shows("Canyon <b>Nights</b>"));
        makeRacer(driver, "Ana", "Marisol");
        makeRacer(driver, "Ben", "Dex");
        winTheRace(driver);
        liveAndBurn(driver);

        const QJsonValue marisol = driver.state()["play"]["racers"][0];
        QCOMPARE(marisol["resources"].toObject(), parse("{'car':5,'job':1,'friends':2}"));
        QCOMPARE(marisol["victory"], 1);
        QCOMPARE(marisol["skills"].toArray().size(), 9);
        QCOMPARE(marisol["parts"][0]["name"], "Turbo");
        QCOMPARE(driver.nextStep(), "Dex's scene");
    }

    void aWholeCycleFromTheKeyboard() {
        WindowDriver driver(exampleUntil("start-race"), {1024, 700});
        driver.type("?");
        QVERIFY(driver.shows("Take the next step"));
        driver.press(Qt::Key_Escape);
        driver.next("Start the first race");
        driver.next("Roll round 1");
        for (const auto key : {Qt::Key_C, Qt::Key_Return, Qt::Key_4, Qt::Key_1, Qt::Key_Space})
            driver.press(key);
        const QJsonValue race = driver.state()["play"]["races"][0];
        QCOMPARE(race["complications"].toArray().size(), 1);
        QCOMPARE(race["sides"][3]["usedSkills"].toArray().size(), 1);

        for (int step = 0; step < 100 && driver.nextStep() != "Start the next race"; ++step) {
            // A loss may have left the resource on offer at 0, and then the dice are kept.
            if (driver.shows("must be at least")) {
                driver.press(Qt::Key_Backspace);
                driver.press(Qt::Key_End);
            }
            driver.next(driver.nextStep());
        }
        QCOMPARE(driver.session().shown().table().bookkeeping.scenesEnded, 5);
    }

    void eightSkillsAreTypedWithoutAClick() {
        WindowDriver driver(exampleUntil("new-racer"));
        driver.next("Make Ana's racer");
        driver.click("Contender");
        driver.next("On to Skills");
        driver.typeLines({"a", "b", "c", "d", "e", "f", "g", "h"});
        // Racing holds no more skills than either other attribute's three dice.
        const QJsonValue skills = driver.state()["play"]["racers"][0]["skills"];
        QCOMPARE(skills[2]["attribute"], "racing");
        QCOMPARE(skills[3]["attribute"], "responsibility");
        driver.next("On to Resources");
        QCOMPARE(driver.nextStep(), "Roll resources");
    }

    void theStakeStartsAtAllThatCanDoGood() {
        WindowDriver driver(exampleUntil("upgrade"));
        const int driverId = driver.session().shown().table().scenes.last().lead;
        for (const auto &[what, to] : {std::pair{"job", 2}, {"friends", 1}, {"victory", 12}})
            QVERIFY(driver.session().play({{"do", "correct"}, {"racer", driverId}, {"what", what}, {"to", to}}));
        driver.next("Spend Victory dice");
        QVERIFY(!driver.shows("drop to 0d6"));
        driver.click("2 · Use: Job");
        driver.click("3 · Pay: Friends");
        QVERIFY(driver.shows("7 of 12 Victory dice"));
        QVERIFY(driver.shows("Friends is certain to drop to 0d6."));
        driver.click("2 · Use: Friends");
        QVERIFY(driver.shows("1 of 12 Victory dice"));
        driver.click("Raise the stake");
        driver.click("2 · Use: Job");
        QVERIFY(driver.shows("2 of 12 Victory dice"));
    }

    void spaceNeverGivesUpALastDie() {
        WindowDriver driver(exampleUntil("buy-off"));
        const int driverId = driver.session().shown().table().scenes.last().lead;
        const auto correct = [&](const char *what, int to) {
            driver.session().play({{"do", "correct"}, {"racer", driverId}, {"what", what}, {"to", to}});
            driver.settle();
        };
        QCOMPARE(driver.nextStep(), "Take the loss");
        for (const char *resource : {"car", "job", "friends"})
            correct(resource, 1);
        correct("victory", 30);
        QVERIFY(driver.nextStep().startsWith("Buy it off"));
        driver.press(Qt::Key_Space);
        QCOMPARE(driver.nextStep(), "End the scene");
        correct("friends", 3);
        driver.next("Spend Victory dice");
        driver.click("Keep my dice");
        QCOMPARE(driver.nextStep(), "End the scene");
    }

    void aRacerComesInFromPaper() {
        WindowDriver driver(exampleUntil("new-racer"));
        driver.click("Enter Ben's racer from paper");
        driver.click("Lives to race");
        driver.next("On to Skills");
        driver.next("On to Resources");
        driver.enter("Car", "9");
        driver.click("Raise Victory dice");
        driver.click("Style");
        driver.enter("Name", "Veteran");
        driver.next("Finish the racer");
        const QJsonValue racer = driver.state()["play"]["racers"][0];
        QCOMPARE(racer["status"], "ready");
        QCOMPARE(racer["resources"]["car"], 9);
        QCOMPARE(racer["victory"], 1);
    }

    void spendingStartsOnATradeThatTheRacerCanAfford() {
        WindowDriver driver(exampleUntil("upgrade"));
        const int driverId = driver.session().shown().table().scenes.last().lead;
        QVERIFY(driver.session().play({{"do", "correct"}, {"racer", driverId}, {"what", "job"}, {"to", 0}}));
        driver.settle();
        driver.next("Spend Victory dice");
        QVERIFY(!driver.shows("must be at least"));
        QVERIFY(driver.find("2 · Use: Job")->property("dimmed").toBool());
    }

    void closingMidWizardCarriesOnNextWeek() {
        const QString path = exampleUntil("upgrade");
        {
            WindowDriver driver(path);
            driver.next("Spend Victory dice");
            driver.press(Qt::Key_Left);
            driver.press(Qt::Key_N);
            driver.type("Half a thought");
        }
        const WindowDriver driver(path);
        QVERIFY(driver.shows("11 of 12 Victory dice"));
        QVERIFY(driver.shows("Half a thought"));
    }

    void theTrashIsMadeInAHomeThatHasNone() {
        WindowDriver driver;
        driver.click("See a sample");
        driver.click("Shifting Gears");
        driver.press(QKeySequence("Ctrl+W"));
        QVERIFY(QDir(QDir::homePath() + "/.local").removeRecursively());
        driver.click("More for Canyon Nights");
        driver.click("Move to the trash");
        QCOMPARE(QDir(QDir::homePath() + "/.local/share/Trash/files").entryList(QDir::Files).size(), 1);
    }

    void theStartPageKeepsTheCampaigns() {
        WindowDriver driver;
        driver.click("See a sample");
        driver.click("Shifting Gears");
        QCOMPARE(driver.nextStep(), "Start the next race");
        driver.press(QKeySequence("Ctrl+W"));
        driver.click("More for Canyon Nights");
        driver.click("Duplicate");
        driver.click("More for Canyon Nights (copy)");
        driver.click("Rename…");
        driver.enter("Rename the campaign", "Second season");
        driver.click("More for Canyon Nights");
        driver.click("Move to the trash");
        QVERIFY(driver.find("Canyon Nights") == nullptr);
        QCOMPARE(QDir(QDir::homePath() + "/.local/share/Trash/files").entryList(QDir::Files).size(), 1);
        driver.click("Second season");
        QCOMPARE(driver.state()["play"]["cycle"], 2);
    }
};

GLOVEBOX_SUITE(EveningTest)

} // namespace glovebox::test

#include "evening_test.moc"
