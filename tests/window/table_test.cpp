#include "app/viewmodels/dice_layout.h"
#include "app/viewmodels/history_model.h"
#include "app/viewmodels/keyed_model.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"
#include "tests/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QGuiApplication>

namespace glovebox::test {

namespace {

QList<Entry> historyOf(WindowDriver &driver) {
    return driver.session().file().history().entries({.size = 1000});
}

Faces facesDrawn(const QQuickWindow &window, const QString &tag) {
    QList<QQuickItem *> items{window.contentItem()};
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (items[index]->property("tag") == tag)
            return items[index]->childItems().value(0)->property("faces").value<Faces>();
        items += items[index]->childItems();
    }
    return {};
}

QString firstRacersTag(WindowDriver &driver) {
    return QString("side/%1").arg(driver.state()["play"]["racers"][0]["id"].toInt());
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        useEmptyHome();
        QTest::failOnWarning(QRegularExpression(".*"));
    }

    void nothingShowsBeforeTheDiceLand() {
        WindowDriver driver(exampleUntil("roll"));
        const QJsonValue before = driver.state();
        driver.press(Qt::Key_Space);
        const Faces stored = historyOf(driver)[0].rolls[0].faces;
        QCOMPARE(driver.state(), before);
        QVERIFY(!driver.shows("Round 1:"));
        QCOMPARE(facesDrawn(driver.window(), firstRacersTag(driver)), stored);
        QTRY_VERIFY(!driver.session().isRolling());
        driver.settle();
        QVERIFY(driver.shows("Round 1:"));
        QCOMPARE(facesDrawn(driver.window(), firstRacersTag(driver)), stored);
    }

    void reducedMotionLandsAtOnce() {
        WindowDriver driver(exampleUntil("roll"));
        driver.click("Menu");
        driver.click("Display and dice…");
        driver.click("Reduced motion*");
        driver.click("Show the odds");
        driver.click("Close");
        QVERIFY(!driver.shows("to win"));
        driver.press(Qt::Key_Space);
        QVERIFY(!driver.session().isRolling() && driver.shows("Round 1:"));
    }

    void wrongRealDiceAreRefusedAndKept() {
        WindowDriver driver(exampleUntil("roll"));
        driver.press(Qt::Key_E);
        driver.type("1127");
        driver.click("Use these dice");
        QVERIFY(driver.shows("A d6 has no face “7”") && driver.shows("1127"));
        driver.enter("Marisol · 12d6", "112");
        QVERIFY(driver.shows("Marisol rolls 12d6"));
        driver.enter("Marisol · 12d6", "111111 222222");
        driver.click("Use these dice");
        const QList<Roll> rolls = historyOf(driver)[0].rolls;
        QVERIFY(rolls.size() == 4 && rolls[0].typed && !rolls[1].typed);
    }

    void aDoubleClickActsOnce() {
        WindowDriver driver(exampleUntil("start-life"));
        const qsizetype before = historyOf(driver).size();
        driver.doubleClick("Extra scene for all");
        QCOMPARE(historyOf(driver).size(), before + 1);
        driver.doubleClick("Marisol's scene");
        QCOMPARE(historyOf(driver).size(), before + 2);
    }

    void aLimitSaysWhyAndCanBeOverruled() {
        WindowDriver driver(exampleUntil("start-life"));
        driver.click("Race now");
        QVERIFY(driver.shows("Everyone gets a real life scene"));
        driver.click("Overrule");
        QVERIFY(driver.shows("The table overrules the even sharing of scenes."));
        driver.click("Undo");
        QVERIFY(driver.shows("Undone: Cycle 2 opens with a race."));
        QCOMPARE(driver.state()["play"]["cycle"], 1);
    }

    void typedTextSurvivesARollAnUndoAndAPageChange() {
        WindowDriver driver(exampleUntil("roll"));
        driver.click("Note");
        driver.type("x marks the spot");
        driver.press(Qt::Key_Left);
        driver.click("Roll round 1");
        driver.press(Qt::Key_Space);
        driver.click("Undo");
        driver.click("Cut away");
        QCOMPARE(driver.find("Note")->property("cursorPosition"), 15);
        driver.click("Rules");
        driver.click("Table");
        QCOMPARE(driver.find("Note")->property("text"), "x marks the spot");
    }

    void theNoteBoxKeepsTheKeyboardUntilItIsLeft() {
        WindowDriver driver(exampleUntil("roll"));
        const qsizetype before = historyOf(driver).size();
        driver.press(Qt::Key_N);
        for (const char *sentence : {"Engines idle", "a dog barks"}) {
            driver.type(sentence);
            driver.press(Qt::Key_Return);
            QCOMPARE(historyOf(driver)[0].lines[0].prose.text, sentence);
        }
        QCOMPARE(historyOf(driver).size(), before + 2);
        driver.press(Qt::Key_Return);
        QVERIFY(!driver.find("Note")->hasActiveFocus());
        driver.press(Qt::Key_N);
        QVERIFY(driver.find("Note")->hasActiveFocus());
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.find("Note")->hasActiveFocus());
    }

    void betweenScenesTheLogEndsWithWhatHappenedLast() {
        WindowDriver driver(exampleUntil("resume"));
        driver.session().play({{"do", "note"}, {"text", "Much later"}});
        const int parked = driver.session().shown().table().scenes.first().number;
        driver.session().play({{"do", "resume"}, {"scene", parked}});
        driver.session().play({{"do", "note"}, {"text", "Back at the garage"}});
        driver.settle();
        driver.click("Cut away");
        QTRY_VERIFY(driver.shows("Lately") && driver.shows("Back at the garage") && driver.shows("Much later"));
    }

    void aRedoneLineIsInTheLogOnce() {
        WindowDriver driver(exampleUntil("resume"));
        driver.session().play({{"do", "note"}, {"text", "Once only"}});
        driver.click("Undo");
        driver.click("Redo");
        const QList<QQuickItem *> items = driver.visibleItems();
        const auto isTheLog = [](QQuickItem *item) { return WindowDriver::nameOf(item) == "Scene log"; };
        const auto *log = (*std::ranges::find_if(items, isTheLog))->property("model").value<QAbstractItemModel *>();
        const auto idAt = [&](int row) {
            return log->index(row, 0).data(log->roleNames().key("item")).toJsonObject()["id"].toInteger();
        };
        QVERIFY(idAt(0) > idAt(1));
    }

    void anInputMethodSubmitsNothing() {
        WindowDriver driver(exampleUntil("roll"));
        driver.click("Note");
        driver.type("Jos");
        QInputMethodEvent composing("e", {});
        QCoreApplication::sendEvent(driver.find("Note"), &composing);
        driver.press(Qt::Key_Return);
        QCOMPARE(historyOf(driver)[0].action, "note");
        QVERIFY(!historyOf(driver)[0].lines[0].prose.text.startsWith("Jos"));
    }

    void thePauseCoversTheGameAndRecordsNothing() {
        WindowDriver driver(exampleUntil("roll"));
        const qsizetype before = historyOf(driver).size();
        driver.press(Qt::Key_X);
        QVERIFY(driver.shows("Harm to children"));
        driver.press(Qt::Key_A);
        driver.click("Carry on");
        driver.click("Note");
        driver.press(Qt::Key_F8);
        QVERIFY(driver.shows("Let's pause"));
        QCOMPARE(historyOf(driver).size(), before);
    }

    void theRulesOpenAtThePartInPlayAndCanBeChanged() {
        WindowDriver driver(exampleUntil("roll"));
        driver.press(Qt::Key_F1);
        QVERIFY(driver.shows("Adam Dray's rule") && driver.shows("Glovebox's ruling") && driver.shows("photo finish"));
        driver.click("Raise Dice lost to a complication");
        QCOMPARE(driver.state()["houseRules"]["complication-dice"], 4);
        driver.click("Reset: Dice lost to a complication");
        QCOMPARE(driver.state()["houseRules"]["complication-dice"], 3);
        driver.click("Our own ideas");
        driver.enter("+ Add an idea", "A goat");
        QCOMPARE(driver.state()["ownIdeas"][0]["name"], "A goat");
    }

    void playersComeAndGoAndNumbersAreCorrected() {
        WindowDriver driver(exampleUntil("start-life"));
        driver.click("Players");
        driver.click("Ben: Away");
        driver.enter("New player", "Eve");
        driver.enter("+ Add a veil", "Spiders");
        driver.click("Table");
        QVERIFY(driver.shows("Away · Owed 1 scene") && driver.find("Work on Eve's racer") != nullptr);
        driver.click("Characters");
        driver.click("More for Marisol");
        driver.click("Correct the numbers…");
        driver.enter("Car", "11");
        driver.click("Done");
        driver.click("More for Marisol");
        driver.click("Retire");
        driver.click("Records");
        QVERIFY(driver.shows("Marisol (retired)"));
        driver.click("History");
        QVERIFY(driver.shows("Correction for Marisol: Car from 4 to 11."));
    }

    void theTrayRollsAndFairnessCounts() {
        WindowDriver driver(exampleUntil("new-racer"));
        driver.press(Qt::Key_D);
        driver.enter("Dice", "2d0");
        QVERIFY(driver.shows("A die has from 2 to 100 sides."));
        driver.click("Chi");
        driver.enter("Dice", "60d10>=6");
        QTRY_VERIFY(driver.shows("Chi rolls 60d10>=6"));
        driver.click("Close");
        driver.click("Records");
        driver.click("Fairness");
        QVERIFY(driver.shows("60 × d10") && driver.shows("Fair dice are this uneven"));
    }

    void theTableViewFollowsPlayAndHasNoControls() {
        WindowDriver driver(exampleUntil("roll"));
        driver.click("Menu");
        driver.click("Table view for a second screen");
        auto *view = driver.window().findChild<QQuickWindow *>("tableView");
        QVERIFY(view != nullptr && view->isVisible());
        const QList<QJsonObject> actions = exampleActions("shifting-gears");
        for (const QJsonObject &action : actions.mid(historyOf(driver).size())) {
            QVERIFY(driver.session().play(action));
            driver.settle();
            if (action["do"] == "roll" && !facesDrawn(*view, firstRacersTag(driver)).isEmpty())
                QCOMPARE(facesDrawn(*view, firstRacersTag(driver)),
                         facesDrawn(driver.window(), firstRacersTag(driver)));
            for (const QQuickItem *item : view->findChildren<QQuickItem *>())
                QVERIFY(!(item->isVisible() && item->inherits("QQuickAbstractButton")));
        }
    }

    void scrollingBackShowsEachEntryOnceWhileNewOnesArrive() {
        WindowDriver driver(exampleUntil({}));
        HistoryModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSession(&driver.session());
        while (model.canFetchMore({})) {
            model.fetchMore({});
            if (model.rowCount() < 150)
                driver.session().play({{"do", "note"}, {"text", "Meanwhile"}});
        }
        const qsizetype entries = historyOf(driver).size();
        QCOMPARE(model.rowCount(), entries);
        for (int row = 0; row < model.rowCount(); ++row)
            QCOMPARE(model.index(row).data(Qt::UserRole).toJsonObject().value("id").toInt(), entries - row);
    }

    void aKeyedModelFollowsAnyArray() {
        QJSEngine engine;
        KeyedModel model;
        const QAbstractItemModelTester tester(&model);
        QRandomGenerator random(8);
        for (int trial = 0; trial < 200; ++trial) {
            QList<int> ids{1, 2, 3, 4, 5, 6};
            std::ranges::shuffle(ids, random);
            ids.resize(random.bounded(7));
            QJsonArray items;
            for (const int id : std::as_const(ids))
                items.append(QJsonObject{{"id", id}});
            model.setItems(engine.toScriptValue(items));
            QCOMPARE(model.rowCount(), ids.size());
            for (int row = 0; row < ids.size(); ++row)
                QCOMPARE(model.index(row).data(Qt::UserRole).value<QJSValue>().property("id").toInt(), ids[row]);
        }
    }

    void unmatchedDiceShrinkToACount() {
        const DiceLayout layout = DiceLayout::of(parseFaces(facesWith(40, 12), 6), 0, 400, 36);
        QVERIFY(layout.hidden > 0 && layout.countX + layout.size < 400);
        for (const DiceLayout::Place &place : layout.places) {
            QCOMPARE(place.lit, place.face == 6);
            QVERIFY(place.shown || !place.lit);
        }
    }
};

GLOVEBOX_SUITE(TableTest)

} // namespace glovebox::test

#include "table_test.moc"
