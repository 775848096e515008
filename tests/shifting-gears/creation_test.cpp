#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {

using namespace shifting_gears;

namespace {

TestTable draftWith(int racing, int responsibility, int relationships) {
    TestTable table(2);
    table.play("{'do':'join','name':'Newcomer'}");
    table.play("{'do':'new-racer','player':'Newcomer','name':'N'}");
    table.play({{"do", "set-attributes"},
                {"racer", "N"},
                {"racing", racing},
                {"responsibility", responsibility},
                {"relationships", relationships}});
    return table;
}

QString skillUnder(const QString &attribute, int number) {
    return QString("{'do':'add-skill','racer':'N','attribute':'%1','text':'%1 %2'}").arg(attribute).arg(number);
}

/// Writes skills under an attribute until they are refused, and says how many that was.
int fill(TestTable &table, const QString &attribute) {
    int written = 0;
    while (table.refusal(skillUnder(attribute, written)).isEmpty())
        table.play(skillUnder(attribute, written++));
    return written;
}

void writeEightSkills(TestTable &table) {
    for (const QString &attribute : keysOf(Attribute{}))
        fill(table, attribute);
}

void checkSpread(int racing, int responsibility, int relationships) {
    const QList<int> limits{std::max(responsibility, relationships), std::max(racing, relationships),
                            std::max(racing, responsibility)};
    TestTable table = draftWith(racing, responsibility, relationships);
    for (int index = 0; index < 3; ++index) {
        TestTable fresh = table;
        QCOMPARE(fill(fresh, keysOf(Attribute{})[index]), std::min(8, limits[index]));
    }
    writeEightSkills(table);
    QCOMPARE(table.racer("N").skills.size(), 8);
    table.roll({racing, responsibility, relationships}, "{'do':'roll-resources','racer':'N'}");
    table.play("{'do':'finish-racer','racer':'N'}");
    const Resources resources = table.racer("N").resources;
    QCOMPARE(QList({resources.car, resources.job, resources.friends}), QList({racing, responsibility, relationships}));

    table.skipRace();
    table.play("{'do':'start-life','racer':'N'}");
    QCOMPARE(table.life().troubleTotal(),
             std::max({racing + responsibility, racing + relationships, responsibility + relationships}));
}

} // namespace

class CreationTest : public QObject {
    Q_OBJECT

private slots:
    void all66SpreadsMakeARacer() {
        int spreads = 0;
        for (int racing = 1; racing <= 11; ++racing)
            for (int responsibility = 1; racing + responsibility <= 12; ++responsibility, ++spreads)
                checkSpread(racing, responsibility, 13 - racing - responsibility);
        QCOMPARE(spreads, 66);
    }

    void theTextsSkillLimits() {
        const auto limits = [](Attributes spread) {
            return QList{spread.skillLimit(Attribute::Racing), spread.skillLimit(Attribute::Responsibility),
                         spread.skillLimit(Attribute::Relationships)};
        };
        QCOMPARE(limits({11, 1, 1}), QList({1, 11, 11}));
        QCOMPARE(limits({8, 4, 1}), QList({4, 8, 8}));
    }

    void theTextsResourceRoll() {
        TestTable table = draftWith(11, 1, 1);
        writeEightSkills(table);
        table.play("{'do':'roll-resources','racer':'N','dice':['11122334566','4','6']}");
        QCOMPARE(table.racer("N").resources.car, 3);
        QCOMPARE(table.racer("N").resources.job, 1);
        VERIFY_HAS(table.refusal("{'do':'roll-resources','racer':'N'}"), "only once");
        VERIFY_HAS(table.refusal("{'do':'set-attributes','racer':'N','racing':10}"), "never change");
    }

    void attributesAddUpToThirteen() {
        TestTable table = draftWith(5, 4, 3);
        VERIFY_HAS(table.refusal("{'do':'roll-resources','racer':'N'}"), "1 still to share");
        VERIFY_HAS(table.refusal("{'do':'set-attributes','racer':'N','racing':7}"), "13 dice");
        VERIFY_HAS(table.refusal("{'do':'set-attributes','racer':'N','racing':0,'overrule':true}"), "from 1 to");
        table.play("{'do':'set-attributes','racer':'N','racing':6}");
        VERIFY_HAS(table.refusal("{'do':'roll-resources','racer':'N'}"), "8 more to write");
    }

    void changingTheSpreadRechecksTheSkills() {
        TestTable table = draftWith(5, 4, 4);
        writeEightSkills(table);
        table.play("{'do':'set-attributes','racer':'N','racing':11,'responsibility':1,'relationships':1}");
        VERIFY_HAS(table.refusal("{'do':'roll-resources','racer':'N'}"), "Racing holds at most 1 skill:");
    }

    void objectionsHoldUpCreationUntilSettled() {
        TestTable table = draftWith(5, 4, 4);
        writeEightSkills(table);
        table.play("{'do':'roll-resources','racer':'N'}");
        const QString finish = "{'do':'finish-racer','racer':'N'}";
        const QString about = "{'do':'%1','player':'%2','racer':'N','skill':'racing 0'}";
        VERIFY_HAS(table.refusal(about.arg("object", "Newcomer")), "another player");
        table.play(about.arg("object", "P1"));
        table.play(about.arg("object", "P2"));
        TestTable rewritten = table;

        table.play(about.arg("withdraw-objection", "P1"));
        VERIFY_HAS(table.refusal(finish), "An objection stands");
        table.play(about.arg("dismiss-objection", "P2"));
        QCOMPARE(table.refusal(finish), "");

        rewritten.play("{'do':'rewrite-skill','racer':'N','skill':'racing 0','text':'Late braking'}");
        QCOMPARE(rewritten.refusal(finish), "");
        QCOMPARE(rewritten.racer("N").skills[0].earlier, QStringList{"racing 0"});
        QCOMPARE(rewritten.refusal("{'do':'object','player':'P1','racer':'N','skill':'Late braking'}"), "");
    }

    void aRacerIsUnder28UnlessTheTableOverrules() {
        TestTable table(2);
        QCOMPARE(table.refusal("{'do':'describe','racer':'A','details':{'age':27}}"), "");
        VERIFY_HAS(table.refusal("{'do':'describe','racer':'A','details':{'age':28}}"), "under 28");
        const Entry entry = table.play("{'do':'describe','racer':'A','details':{'age':40},'overrule':true}");
        QCOMPARE(table.position().narrator().summary(entry.lines.value(1)), "The table overrules the age limit.");
        QCOMPARE(table.racer("A").details["age"], "40");
    }

    void aPlayerRacesOneAtATime() {
        TestTable table(2);
        table.play("{'do':'new-racer','player':'P1','name':'Next','paper':true}");
        table.play("{'do':'set-attributes','racer':'Next','racing':11}");
        VERIFY_HAS(table.refusal("{'do':'finish-racer','racer':'Next'}"), "must retire first");
        table.play("{'do':'retire','racer':'A'}");
        table.play("{'do':'finish-racer','racer':'Next'}");
        VERIFY_HAS(table.refusal("{'do':'start-race','racers':['A','B']}"), "has retired");
        QCOMPARE(table.refusal("{'do':'start-race','racers':['Next','B']}"), "");
    }
};

GLOVEBOX_SUITE(CreationTest)

} // namespace glovebox::test

#include "creation_test.moc"
