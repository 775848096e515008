#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

#include <QDir>

namespace glovebox::test {

namespace {

bool scrolls(const QQuickItem *item) {
    return item != nullptr && (item->inherits("QQuickFlickable") || scrolls(item->parentItem()));
}

/// Every control lies in the window or can be scrolled to.
void checkFit(const WindowDriver &driver) {
    const QRectF window = QRectF({}, driver.window().size()).adjusted(-1, -1, 1, 1);
    for (QQuickItem *item : driver.visibleItems()) {
        if (!item->activeFocusOnTab())
            continue;
        const QString name = WindowDriver::nameOf(item);
        const QRectF place = item->mapRectToScene(item->boundingRect());
        QVERIFY2(place.left() >= window.left() && place.right() <= window.right(), qPrintable(name));
        QVERIFY2(scrolls(item) || window.contains(place), qPrintable(name));
    }
}

QString crowdedCampaign() {
    QString path = exampleUntil("start-race");
    Campaign campaign(path);
    for (const QString name : {"Maximiliana de la Concepción y Aragón", "Пётр Великий", "李明", "ليلى"}) {
        campaign.playOrThrow({{"do", "join"}, {"name", name}});
        campaign.playOrThrow({{"do", "new-racer"}, {"player", name}, {"name", name}, {"paper", true}});
        campaign.playOrThrow({{"do", "set-attributes"}, {"racer", name}, {"racing", 11}});
        campaign.playOrThrow({{"do", "correct"}, {"racer", name}, {"what", "car"}, {"to", 29}});
        campaign.playOrThrow({{"do", "finish-racer"}, {"racer", name}});
    }
    return path;
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        QTest::failOnWarning(QRegularExpression(".*"));
    }

    void everyScreenFitsEightPlayers_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("zoom");
        QTest::newRow("small") << QSize(1024, 700) << 100;
        QTest::newRow("full HD at 150% scale") << QSize(1280, 720) << 100;
        QTest::newRow("zoomed") << QSize(1366, 768) << 150;
    }
    void everyScreenFitsEightPlayers() {
        QFETCH(const QSize, size);
        QFETCH(const int, zoom);
        WindowDriver driver(crowdedCampaign(), size);
        driver.singleton("Preferences").setProperty("zoomPercent", zoom);
        driver.settle();
        const auto visit = [&](const QStringList &keys) {
            for (const QString &key : keys) {
                driver.press(QKeySequence(key));
                driver.session().land();
                driver.settle();
                checkFit(driver);
            }
        };
        visit({"Space", "C", "Esc", "P", "Esc", "E", "Esc", "Space", "1", "Esc", "D", "Esc", "?", "Esc", "X", "Esc"});
        QVERIFY(driver.session().play(parse("{'do':'declare-winner','racer':'Marisol'}")));
        visit({"Esc", "Space", "Space", "2", "Esc", "K", "Esc", "Space"});
        QVERIFY(driver.session().play(parse("{'do':'declare-outcome','result':'win'}")));
        visit({"Esc", "Space", "C", "Esc", "Y", "Space", "Space"});
        QCOMPARE(driver.nextStep(), "End the scene");
        visit({"Ctrl+2", "Ctrl+3", "N", "Esc", "Ctrl+F", "Esc", "Ctrl+P", "Esc", "Ctrl+4", "2", "3", "Ctrl+5", "Ctrl+6",
               "Ctrl+2"});
        driver.click("New racer");
        driver.click("Make a new one");
        for (const char *step : {"Attributes", "Skills", "Resources", "Details", "Style"}) {
            driver.click(step);
            checkFit(driver);
        }
        visit({"Esc", "Ctrl+W", "Ctrl+N"});
    }

    void theGamesWithAGmFitASmallWindow_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QStringList>("clicks");
        QTest::newRow("Wheels On Fire") << "wheels-on-fire"
                                        << QStringList{"Move: Attack",  "Move: Speed up", "Move: Stunt",
                                                       "Task",          "Contest",        "Threat",
                                                       "Characters",    "Sheet: Vehicle", "Sheet: Story and style",
                                                       "Journal",       "Records",        "Rules",
                                                       "Players",       "Characters",     "New driver",
                                                       "Make an extra", "Ranks",          "Picks",
                                                       "Vehicle",       "Weapons",        "Feature",
                                                       "Style"};
        QTest::newRow("Gears") << "gears" << QStringList{"Test",
                                                         "Opposed",
                                                         "Damage",
                                                         "Heal",
                                                         "Characters",
                                                         "Sheet: Spend points",
                                                         "Sheet: Identity and gear",
                                                         "Journal",
                                                         "Records",
                                                         "Rules",
                                                         "Players",
                                                         "Characters",
                                                         "New character",
                                                         "Make an extra",
                                                         "Traits",
                                                         "Skills",
                                                         "Talents",
                                                         "Identity"};
        QTest::newRow("Shifter") << "shifter"
                                 << QStringList{"Task",          "Event",    "Stack",   "Characters", "Journal",
                                                "Records",       "Rules",    "Players", "Characters", "New *",
                                                "Make an extra", "Shifting", "Skills",  "Identity"};
        QTest::newRow("QuickShock") << "quickshock"
                                    << QStringList{"Clues",         "Test",         "Hazard",          "Cards",
                                                   "Characters",    "Sheet: Cards", "Sheet: Identity", "New character",
                                                   "Make an extra", "Abilities",    "Identity",        "Rules"};
    }
    void theGamesWithAGmFitASmallWindow() {
        QFETCH(const QString, game);
        QFETCH(QStringList, clicks);
        WindowDriver driver(exampleUntil({}, 1, game), {1024, 700});
        checkFit(driver);
        for (const QString &name : std::as_const(clicks)) {
            driver.click(name);
            checkFit(driver);
        }
        driver.singleton("Hub").setProperty("tableViewOpen", true);
        driver.settle();
    }
};

GLOVEBOX_SUITE(FitTest)

} // namespace glovebox::test

#include "fit_test.moc"
