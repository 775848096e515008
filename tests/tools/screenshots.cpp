// Takes the manual's screenshots from the sample campaign: glovebox-screenshots FOLDER [WIDTHxHEIGHT]

#include "app/campaign/language.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QDir>
#include <QTest>

using namespace glovebox;
using namespace glovebox::test;

namespace {

struct Shot {
    QString name;
    QString until;
    int occurrence;
    QStringList clicks = {};
    QString game = "shifting-gears";
};

QList<Shot> shots() {
    return {
        {"creation", "rewrite-skill", 1, {"Characters", "Tuyet (draft)", "Skills"}},
        {"race", "roll", 19},
        {"podium", "end-scene", 6},
        {"real-life", "stake", 3},
        {"wizard", "upgrade", 1, {"Spend Victory dice", "3 · Pay: Job"}},
        {"sheet", {}, 1, {"Characters", "Dex"}},
        {"journal", {}, 1, {"Journal"}},
        {"standings", {}, 1, {"Records"}},
        {"rules", "roll", 1, {"Rules"}},
        {"wheels-race", {}, 1, {"Move: Attack"}, "wheels-on-fire"},
        {"wheels-vehicle", "finish-character", 1, {"Characters", "Vehicle"}, "wheels-on-fire"},
        {"gears-fight", {}, 1, {}, "gears"},
        {"shifter-mission", {}, 1, {}, "shifter"},
        {"quickshock-fight", {}, 1, {}, "quickshock"},
    };
}

} // namespace

int main(int argc, char *argv[]) try {
    useNoDisplay();
    const QApplication application(argc, argv);
    installLanguage();
    const QDir folder(QCoreApplication::arguments().value(1, "."));
    const QStringList size = QCoreApplication::arguments().value(2, "1366x768").split('x');
    require(folder.mkpath("."), "The folder can't be made.");

    for (const Shot &shot : shots()) {
        WindowDriver driver(exampleUntil(shot.until, shot.occurrence, shot.game),
                            {size.value(0).toInt(), size.value(1).toInt()});
        for (const QString &name : shot.clicks)
            driver.click(name);
        constexpr int animationsMs = 700;
        QTest::qWait(animationsMs);
        require(driver.window().grabWindow().save(folder.filePath(shot.name + ".png")), "A picture can't be saved.");
    }
    return 0;
} catch (const std::exception &failure) {
    qCritical("%s", failure.what());
    return 1;
}
