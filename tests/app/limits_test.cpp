#include "app/campaign/pictures.h"
#include "tests/support/cli.h"
#include "tests/support/sample.h"
#include "tests/support/suites.h"

#include <QJsonDocument>
#include <QProcess>

#include <sys/resource.h>

namespace glovebox::test {

namespace {

constexpr int megabyte = 1 << 20;

/// glovebox-cli on a campaign of its own, killed if it takes too much memory or processor time.
class CappedCli {
public:
    explicit CappedCli(const QString &game = "shifting-gears") { createSample(campaign, gameCalled(game)); }

    /// Nothing if it works, or else its refusal. Throws if it ends in any other way.
    QString run(const QStringList &arguments) const {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.setStandardOutputFile(QProcess::nullDevice());
        // ASan reserves terabytes, and is several times slower.
#if !__has_feature(address_sanitizer)
        process.setChildProcessModifier([bytes = static_cast<rlim_t>(megabytes) * megabyte] {
            constexpr rlimit seconds{15, 15};
            const rlimit memory{bytes, bytes};
            setrlimit(RLIMIT_CPU, &seconds);
            setrlimit(RLIMIT_DATA, &memory);
        });
#endif
        process.start(GLOVEBOX_CLI, arguments);
        process.waitForFinished(-1);
        QString message = process.readAllStandardError();
        require(process.exitStatus() == QProcess::NormalExit && (process.exitCode() == 0) == message.isEmpty() &&
                    message.size() < 1000,
                "It neither worked nor refused briefly: " + message.left(1000));
        return message;
    }
    QString playLine(const QByteArray &line) const {
        writeFile(folder.filePath("script"), line);
        return run({"play", campaign, "script"});
    }
    QString play(const QJsonObject &action) const {
        return playLine(QJsonDocument(action).toJson(QJsonDocument::Compact));
    }
    /// A file that starts so and is then zeros, which take no room on disk.
    QString padded(const QByteArray &start, qint64 size) const {
        QString path = folder.filePath("padded");
        writeFile(path, start);
        QFile::resize(path, size);
        return path;
    }

    QTemporaryDir folder;
    QString campaign = folder.filePath("capped.glovebox");
    int megabytes = 250;
};

QJsonObject with(const QString &action, const QJsonArray &path, const QJsonValue &value) {
    return applied(parse(action), {{}, path, {}, value}).toObject();
}

QJsonArray copies(const QJsonValue &item, int count) {
    return json::write(QList<QJsonValue>(count, item));
}

QByteArray smallPicture() {
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(Qt::red);
    return encodePicture(image);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void theLimitWorksAndOneMoreIsRefused_data() {
        QTest::addColumn<QJsonObject>("atTheLimit");
        QTest::addColumn<QJsonObject>("past");
        QTest::addColumn<QString>("reason");
        const auto text = [](const char *name, const char *action, const QJsonArray &path, int most,
                             const QString &reason) {
            QTest::newRow(name) << with(action, path, QString(most, 'w')) << with(action, path, QString(most + 1, 'w'))
                                << reason;
        };
        const auto value = [](const char *name, const char *action, const char *field, const QJsonValue &most,
                              const QJsonValue &past, const QString &reason) {
            QTest::newRow(name) << with(action, {field}, most) << with(action, {field}, past) << reason;
        };
        text("name", "{'do':'join'}", {"name"}, 200, "200 is the most");
        text("detail", "{'do':'describe','racer':'Dex'}", {"details", "notes"}, 20'000, "is the most");
        text("note", "{'do':'note'}", {"text"}, 2'000'000, "is the most");
        text("epilogue", "{'do':'end-campaign','epilogues':[{'character':'Dex'}]}", {"epilogues", 0, "text"}, 20'000,
             "is the most");
        value("dice", "{'do':'free-roll'}", "roll", "500d6 match", "501d6", "1 to 500 dice");
        value("sides", "{'do':'free-roll'}", "roll", "d100", "d101", "2 to 100 sides");
        value("real dice", "{'do':'free-roll','roll':'500d6'}", "dice", copies(6, 500), copies(6, 501), "at most 500");
        value("attribute", "{'do':'correct','racer':'Dex','what':'racing'}", "to", 100, 101, "to 100");
        value("resource", "{'do':'correct','racer':'Dex','what':'car'}", "to", 200, 201, "to 200");
        value("rounds", "{'do':'start-race','kind':'long','overrule':true}", "rounds", 60, 61, "to 60");
        const QJsonObject silent = parse("{'character':'Dex'}");
        value("list in an action", "{'do':'end-campaign'}", "epilogues", copies(silent, 500), copies(silent, 501),
              "“epilogues” holds at most 500");
    }
    void theLimitWorksAndOneMoreIsRefused() {
        QFETCH(const QJsonObject, atTheLimit);
        QFETCH(const QJsonObject, past);
        QFETCH(const QString, reason);
        const CappedCli cli;
        const QByteArray before = readFile(cli.campaign);
        VERIFY_HAS(cli.play(past), reason);
        QVERIFY(readFile(cli.campaign) == before);
        QCOMPARE(cli.play(atTheLimit), "");
    }

    void aTableSeatsEight() {
        const CappedCli cli;
        for (const Game *game : games()) {
            QStringList arguments{"new", game->key, "--game", game->key};
            for (int player = 1; player <= 9; ++player)
                arguments << QString("--player=P%1").arg(player);
            VERIFY_HAS(cli.run(arguments), "at most 8 players");
            arguments.removeLast();
            QCOMPARE(cli.run(arguments), "");
        }
    }

    void listsAndTheCastFillUp() {
        const CappedCli cli("gears");
        {
            CampaignFile file(cli.campaign, CampaignFile::Role::Writer);
            const Position position = Campaign::read(file);
            Table table = position.table();
            table.boundaries.resize(499);
            while (table.houseLists["skills"].size() < 499)
                table.houseLists["skills"].append(
                    {QString("own-%1").arg(table.newId()), table.houseLists["skills"].first().cells, "Ours"});
            file.transaction([&] {
                for (qsizetype size = wholeCast(position.state(), file).size(); size < 4999; ++size) {
                    const CastMember member{table.newId(), CastKind::Person, QString("Extra %1").arg(size)};
                    file.setRecord({shelves::cast, member.id}, json::write(member));
                }
                file.setState(QJsonObject{{"table", json::write(table)}, {"play", position.state().save()}});
            });
        }
        for (const auto &[action, field] : {std::pair{"{'do':'add-boundary','kind':'veil'}", "text"},
                                            {"{'do':'set-house-row','list':'skills'}", "name"},
                                            {"{'do':'add-cast','kind':'place'}", "name"}}) {
            QCOMPARE(cli.play(with(action, {field}, "The last")), "");
            VERIFY_HAS(cli.play(with(action, {field}, "One more")), "holds at most");
        }
    }

    void aPictureIsMeasuredBeforeItIsDecoded() {
        CappedCli cli;
        const auto add = [&](const QString &path) { return cli.play({{"do", "note"}, {"picture", path}}); };
        QCOMPARE(add(cli.padded(smallPicture(), qint64{50} * megabyte)), "");
        VERIFY_HAS(add(cli.padded(smallPicture(), qint64{50} * megabyte + 1)), "at most 50 MB");

        // One bit a pixel on disk, but 32 once it is scaled.
        const auto scan = [&](int height) {
            QImage image(10'000, height, QImage::Format_Mono);
            image.fill(0);
            image.save(cli.folder.filePath("scan.png"));
            return "scan.png";
        };
        VERIFY_HAS(add(scan(12'001)), "10000 by 12001 pixels");
        cli.megabytes = 1200;
        QCOMPARE(add(scan(12'000)), "");
    }

    void anActionBringsAFewPicturesAtMost() {
        QJsonObject pictures;
        for (int slot = 0; slot < 400; ++slot)
            pictures[QString::number(slot)] = QString(dataAddress(smallPicture()));
        VERIFY_HAS(CappedCli().play({{"do", "note"}, {"pictures", pictures}}), "“pictures” holds at most 4");
    }

    void scriptsAndImportsHaveASize() {
        CappedCli cli;
        const QString huge = cli.padded("{", qint64{1024} * megabyte + 1);
        VERIFY_HAS(cli.run({"import", huge, "new.glovebox"}), "at most 1024 MB");
        VERIFY_HAS(cli.run({"play", cli.campaign, huge}), "at most 1024 MB");

        cli.megabytes = 800;
        const QByteArray longest = QJsonDocument(parse("{'do':'undo'}"))
                                       .toJson(QJsonDocument::Compact)
                                       .leftJustified(qsizetype{80} * megabyte);
        QCOMPARE(cli.playLine(longest), "");
        VERIFY_HAS(cli.playLine(longest + ' '), "A line holds at most");
    }

    void nestingEnds() {
        const CappedCli cli;
        const auto nested = [](int depth) {
            return QByteArray("{\"do\":") + "\"note\"," + "\"text\":" + QByteArray(depth - 1, '[') +
                   QByteArray(depth - 1, ']') + '}';
        };
        VERIFY_HAS(cli.playLine(nested(1024)), "“text” must be text");
        for (const int depth : {1030, 1'000'000}) {
            VERIFY_HAS(cli.playLine(nested(depth)), "too deeply nested");
            VERIFY_HAS(cli.run({"import", "script", "new.glovebox"}), "too deeply nested");
            QVERIFY(!QFile::exists(cli.folder.filePath("new.glovebox")));
        }
    }

    void aCharactersFileKeepsToTheLimits() {
        const CappedCli cli("gears");
        QCOMPARE(cli.run({"export", cli.campaign, "ilse.json", "--character", "Ilse Quill"}), "");
        const QJsonObject good = QJsonDocument::fromJson(readFile(cli.folder.filePath("ilse.json"))).object();
        const auto bring = [&](const QJsonArray &talents) {
            const QJsonValue file = applied(good, {{}, {"character", "talents"}, {}, talents});
            writeFile(cli.folder.filePath("ilse.json"), QJsonDocument(file.toObject()).toJson());
            return cli.run({"import", "ilse.json", cli.campaign, "--player=Ana", "--twin=keep-both", "--overrule"});
        };
        const auto talent = [](int name, int circumstance) {
            return QJsonObject{
                {"name", QString(name, 'w')}, {"circumstance", QString(circumstance, 'w')}, {"modifier", -1}};
        };
        VERIFY_HAS(bring(copies(talent(1, 1), 501)), "“talents” holds at most 500");
        VERIFY_HAS(bring({talent(201, 1)}), "“name” holds at most 200");
        VERIFY_HAS(bring({talent(1, 20'001)}), "“circumstance” holds at most");
        QCOMPARE(bring({talent(200, 200)}), "");
    }

    void aPileOfAccentsIsRefusedAsAName() {
        const CappedCli cli;
        const QString pile = 'a' + QString("\u0301\u0316").repeated(1'000'000);
        VERIFY_HAS(cli.play({{"do", "join"}, {"name", pile}}), "200 is the most");
        VERIFY_HAS(cli.play({{"do", "retire"}, {"racer", pile}}), "There is no racer");
        QCOMPARE(cli.play({{"do", "join"}, {"name", QString("e\u0323\u0302").repeated(200)}}), "");
    }

    void markdownThatWouldBalloonIsShownAsTyped() {
        const CappedCli cli;
        const QString uses = QString("[a] ").repeated(100'000);
        QCOMPARE(cli.play({{"do", "note"}, {"text", "[a]: http://" + QString(500'000, 'x') + "\n\n" + uses}}), "");
        QCOMPARE(cli.play({{"do", "note"}, {"text", "[b]: http://example.org\n\n[b]"}}), "");
        QCOMPARE(cli.run({"export", cli.campaign, "story.html"}), "");
        const QByteArray html = readFile(cli.folder.filePath("story.html"));
        QCOMPARE(html.count("[a] "), 99'999);
        QVERIFY(html.contains("example.org\">b</a>"));
    }

    void theLargestQuestionsAreAnswered() {
        const CappedCli cli;
        const QString field = QStringList(8, "500").join(',');
        for (const QString &query :
             QStringList{"match 500", "race " + field + " --rounds 60", "race " + field + " --rounds 60 --lead 30",
                         "upgrade 200,200,200 --increase car --use job --pay friends --stake 200", "wheels 500"})
            QCOMPARE(cli.run(("odds " + query).split(' ')), "");
        VERIFY_HAS(cli.run({"odds", "match", "501"}), "to 500");
        VERIFY_HAS(cli.run({"odds", "race", field + ",500", "--rounds=3"}), "2 to 8 numbers");
        VERIFY_HAS(cli.run({"odds", "match", QString(100'000, '9')}), "not a whole number");
        QCOMPARE(cli.run(QStringList{"search", cli.campaign, "--limit=2000000000"} + QStringList(10'000, "李 a")), "");
    }
};

GLOVEBOX_SUITE(LimitsTest)

} // namespace glovebox::test

#include "limits_test.moc"
