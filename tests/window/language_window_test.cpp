#include "app/campaign/language.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"

namespace glovebox::test {

class LanguageWindowTest : public QObject {
    Q_OBJECT

    static void chooseGerman(WindowDriver &driver) {
        driver.click("Display and dice…");
        driver.click("Deutsch (machine-made)");
    }

private slots:
    void init() { useEmptyHome(); }
    void cleanup() { installLanguage(); }

    void aChoiceAppliesAtOnceAndCanBeTakenBack() {
        WindowDriver driver;
        chooseGerman(driver);
        QVERIFY(driver.shows("Helles Design"));
        QVERIFY(driver.shows("Neue Kampagne"));
        driver.click("System");
        QVERIFY(driver.shows("Light theme"));
        QVERIFY(!driver.shows("Neue Kampagne"));
    }

    void anOpenCampaignIsToldAgain() {
        WindowDriver driver(exampleUntil("roll", 2));
        driver.click("Menu");
        chooseGerman(driver);
        QVERIFY(driver.shows("treten über"));
    }

    void aChoiceIsRemembered() {
        {
            WindowDriver driver;
            chooseGerman(driver);
        }
        installLanguage();
        const WindowDriver driver(exampleUntil("roll", 2));
        QVERIFY(driver.shows("treten über"));
        QCOMPARE(driver.nextStep(), "Runde 2 würfeln");
    }
};

GLOVEBOX_SUITE(LanguageWindowTest)

} // namespace glovebox::test

#include "language_window_test.moc"
