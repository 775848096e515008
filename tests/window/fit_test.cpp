#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

#include <QDir>

namespace glovebox::test {

namespace {

double luminance(const QColor &colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

double contrast(const QColor &a, const QColor &b) {
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

bool scrolls(const QQuickItem *item) {
    return item != nullptr && (item->inherits("QQuickFlickable") || scrolls(item->parentItem()));
}

/// Every control has a name, and lies in the window or can be scrolled to.
void checkControls(const WindowDriver &driver) {
    const QRectF window = QRectF({}, driver.window().size()).adjusted(-1, -1, 1, 1);
    for (QQuickItem *item : driver.visibleItems()) {
        if (!item->activeFocusOnTab())
            continue;
        const QString name = WindowDriver::nameOf(item);
        QVERIFY2(!name.isEmpty(), item->metaObject()->className());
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
        QFETCH(QSize, size);
        QFETCH(int, zoom);
        WindowDriver driver(crowdedCampaign(), size);
        driver.singleton("Preferences").setProperty("zoomPercent", zoom);
        driver.settle();
        const auto visit = [&](const QStringList &keys) {
            for (const QString &key : keys) {
                driver.press(QKeySequence(key));
                driver.session().land();
                driver.settle();
                checkControls(driver);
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
            checkControls(driver);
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
        QFETCH(QString, game);
        QFETCH(QStringList, clicks);
        WindowDriver driver(exampleUntil({}, 1, game), {1024, 700});
        checkControls(driver);
        for (const QString &name : std::as_const(clicks)) {
            driver.click(name);
            checkControls(driver);
        }
        driver.singleton("Hub").setProperty("tableViewOpen", true);
        driver.settle();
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
            for (const QColor &tint : std::as_const(tints))
                for (const char *ground : {"background", "panel", "card", "ink"})
                    QVERIFY2(contrast(tint, colour(ground)) >= 4.5, qPrintable(tint.name() + " on " + ground));
            QVERIFY(contrast(colour("muted"), colour("control")) >= 4.5);
        }
    }
};

GLOVEBOX_SUITE(FitTest)

} // namespace glovebox::test

#include "fit_test.moc"
