#include "tests/support/cli.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

#include <QJsonDocument>

namespace glovebox::test {
namespace {

/// A game's sample in `home`, and a new campaign in `away`, both worked through the command line.
class Journey {
public:
    Journey(const QString &game, QString traveller) : m_traveller(std::move(traveller)) {
        run({"new", "home", "--game", game});
        run({"play", "home", Cli::example(game)});
        run({"new", "away", "--game", game, "--player", "Zoë"});
    }

    void play(const QString &campaign, const QStringList &actions) const {
        QByteArray script;
        for (const QString &action : actions)
            script += QJsonDocument(parse(action)).toJson(QJsonDocument::Compact) + '\n';
        run({"play", campaign}, script);
    }
    QString exported(const QString &campaign, const QString &ending) const {
        run({"export", campaign, campaign + ending, "--character", m_traveller});
        return m_cli.path(campaign + ending);
    }
    /// Gives the refusal, if there is one.
    QString bring(const QString &file) const {
        return m_cli.run({"import", file, "away", "--player", "Zoë", "--twin", "replace"}).err;
    }
    QString travel() const { return bring(exported("home", ".json")); }

    /// The words on the printed sheet, but for those that name the player and the campaign.
    QString printed(const QString &campaign) const {
        const QJsonValue shown = show(campaign);
        QString text = poppler("pdftotext", {"-raw", exported(campaign, ".pdf"), "-"}).simplified();
        text.remove(shown["title"].toString());
        for (const QJsonValue seat : shown["seats"].toArray())
            text.remove(QRegularExpression("\\b" + seat["name"].toString() + "(?!\\w)"));
        return text.simplified();
    }
    QJsonValue show(const QString &campaign) const { return run({"show", campaign}).json(); }
    QStringList ownNames(const QString &list) const {
        QStringList names;
        for (const QJsonValue row : show("away")["houseLists"][list].toArray())
            if (row["id"].toString().startsWith("own-"))
                names.append(row["name"].toString());
        return names;
    }

private:
    Cli::Run run(const QStringList &arguments, const QByteArray &input = {}) const {
        Cli::Run done = m_cli.run(arguments, input);
        require(done.code == 0, done.err);
        return done;
    }

    Cli m_cli;
    QString m_traveller;
};

QString addRow(const QString &list, const QString &name, const QString &cells = {}) {
    return QString("{'do':'set-house-row','list':'%1','name':'%2','cells':{%3}}").arg(list, name, cells);
}

/// Ilse carries a harpoon, whose skill is the table's own too.
void armIlse(const Journey &journey) {
    journey.play("home",
                 {addRow("skills", "Whaling"), addRow("weapons", "Harpoon", "'skill':'Whaling','damage':'3d6'"),
                  addRow("weapons", "Secret ray"), "{'do':'equip','character':'Ilse Quill','weapon':'Harpoon'}"});
}

} // namespace

class CharacterTravelTest : public QObject {
    Q_OBJECT

private slots:
    void aSampleCharacterArrivesWithTheSameSheet_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("shifting-gears") << "Dex";
        QTest::newRow("wheels-on-fire") << "Vesper Quill";
        QTest::newRow("gears") << "Ilse Quill";
        QTest::newRow("shifter") << "Zofia";
        QTest::newRow("quickshock") << "Hester Crane";
    }
    void aSampleCharacterArrivesWithTheSameSheet() {
        QFETCH(const QString, name);
        const Journey journey(QTest::currentDataTag(), name);
        QCOMPARE(journey.travel(), "");
        QCOMPARE(readFile(journey.exported("away", ".json")), readFile(journey.exported("home", ".json")));
        const QString sheet = journey.printed("away");
        VERIFY_HAS(sheet, name);
        QCOMPARE(sheet, journey.printed("home"));
    }

    void theTablesOwnRowsComeAlong_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("list");
        QTest::addColumn<QStringList>("uses");
        QTest::newRow("wheels-on-fire")
            << "Vesper Quill"
            << "skills" << QStringList{"{'do':'set-rank','character':'Vesper Quill','skill':'Homebrew','to':1}"};
        QTest::newRow("gears") << "Ilse Quill"
                               << "armour"
                               << QStringList{"{'do':'equip','character':'Ilse Quill','armour':'Homebrew'}"};
        QTest::newRow("shifter")
            << "Zofia"
            << "families"
            << QStringList{"{'do':'set-speciality','character':'Zofia','family':'Homebrew','overrule':true}"};
        QTest::newRow("quickshock") << "Hester Crane"
                                    << "cards"
                                    << QStringList{"{'do':'abandon-scene'}",
                                                   "{'do':'deal-card','character':'Hester Crane','card':'Homebrew'}"};
    }
    void theTablesOwnRowsComeAlong() {
        QFETCH(const QString, name);
        QFETCH(const QString, list);
        QFETCH(const QStringList, uses);
        const Journey journey(QTest::currentDataTag(), name);
        journey.play("home", QStringList{addRow(list, "Homebrew")} + uses);
        // Enough rows that one of them has the traveller's row's id.
        QStringList others;
        for (int number = 0; number < 60; ++number)
            others.append(addRow(list, QString("Other %1").arg(number)));
        journey.play("away", others);
        const QJsonValue before = journey.show("away");

        QCOMPARE(journey.travel(), "");
        const QString sheet = journey.printed("away");
        VERIFY_HAS(sheet, "Homebrew");
        QCOMPARE(sheet, journey.printed("home"));
        journey.play("away", {"{'do':'undo'}"});
        QCOMPARE(journey.show("away"), before);
    }

    void onlyTheRowsThatAreNeededComeAndOnlyOnce() {
        const Journey journey("gears", "Ilse Quill");
        armIlse(journey);
        journey.play("away", {addRow("skills", "whaling")});
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(journey.travel(), "");
            QCOMPARE(journey.ownNames("weapons"), QStringList{"Harpoon"});
            QCOMPARE(journey.ownNames("skills"), QStringList{"whaling"});
        }
        QVERIFY(!readFile(journey.exported("home", ".json")).contains("Secret ray"));
        const QJsonValue lists = journey.show("away")["houseLists"];
        QCOMPARE(lists["weapons"].toArray().last()["cells"]["skill"], lists["skills"].toArray().last()["id"]);
    }

    void aDifferentRowOfTheSameNameIsKeptApart() {
        const Journey journey("gears", "Ilse Quill");
        armIlse(journey);
        journey.play("away", {addRow("weapons", "Harpoon", "'damage':'1d6'")});
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(journey.travel(), "");
            QCOMPARE(journey.ownNames("weapons"), (QStringList{"Harpoon", "Harpoon 2"}));
        }
        VERIFY_HAS(journey.printed("away"), "Harpoon 2, 3d6");
    }

    void aFileWithBadRowsChangesNothing() {
        const Journey journey("gears", "Ilse Quill");
        armIlse(journey);
        const QString file = journey.exported("home", ".json");
        const QByteArray good = readFile(file);
        const QJsonValue before = journey.show("away");
        for (const auto &[part, spoilt, reason] : {std::tuple{"\"ownRows\"", "\"otherRows\"", "“ownRows” doesn't hold"},
                                                   {"\"3d6\"", "\"plenty\"", "plenty"},
                                                   {"\"Harpoon\"", "\"\"", "Write a name"},
                                                   {"\"knife\"", "\"spoon\"", "not among the weapons"}}) {
            writeFile(file, QByteArray(good).replace(part, spoilt));
            VERIFY_HAS(journey.bring(file), reason);
            QCOMPARE(journey.show("away"), before);
        }
    }
};

GLOVEBOX_SUITE(CharacterTravelTest)

} // namespace glovebox::test

#include "character_travel_test.moc"
