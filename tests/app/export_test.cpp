#include "app/campaign/pictures.h"
#include "app/export/exports.h"
#include "app/export/markdown.h"
#include "tests/support/cli.h"
#include "tests/support/sample.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>

namespace glovebox::test {

namespace {

constexpr const char *names = "José Nguyễn Пётр 李明 ليلى";
constexpr const char *hostile =
    "<script>alert(1)</script> <img src=x onerror=alert(2)> [a](javascript:alert(3)) [b]( JaVaScRiPt:alert(4)) "
    "<javascript:alert(5)> ![c](http://127.0.0.1/c.png) ![d](/etc/passwd) [e][r] [f](&#106;avascript:alert(6)) "
    "[g](data:text/html,x) [ok](https://example.org \"t\\\" onmouseover=\\\"x\")\n\n[r]: "
    "javascript:alert(7)\n\n```\n<b>";

QString picture() {
    QImage image(300, 200, QImage::Format_RGB32);
    image.fill(Qt::darkCyan);
    return dataAddress(encodePicture(image));
}

/// The sample, with everything that a format could drop or garble.
void enrich(Sample &sample) {
    sample.note(names + QString(" 🏁"), {{"scene", 2}, {"picture", picture()}});
    sample.campaign.playOrThrow({{"do", "set-picture"}, {"member", "Dex"}, {"slot", "car"}, {"picture", picture()}});
    sample.play("{'do':'set-house-rule','rule':'road-length','value':9}");
    sample.play("{'do':'start-race'}");
    sample.play("{'do':'roll'}");
    sample.note("Taken back");
    sample.play("{'do':'undo'}");
    sample.campaign.setDraft("note", "=Half a thought");
}

QString exported(const Sample &sample, const QString &name, const QStringList &options = {}) {
    QString path = sample.folder.filePath(name);
    const Cli::Run run = Cli().run(QStringList{"export", sample.campaign.path(), path} + options);
    require(run.code == 0 && run.err.isEmpty(), run.err);
    return path;
}

/// Every link and picture address in a page.
QStringList addressesIn(const QString &html) {
    static const QRegularExpression address("<[a-z]+[^>]* (?:href|src)=\"([^\"]*)\"");
    QStringList found;
    for (const QRegularExpressionMatch &match : address.globalMatch(html))
        if (!match.captured(1).startsWith('#'))
            found.append(match.captured(1).left(23));
    return found;
}

QJsonObject changed(const QJsonObject &document, const QJsonArray &path, const QJsonValue &value) {
    return applied(document, {{}, path, {}, value}).toObject();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void exportImportExportIsEqual() {
        Sample sample;
        enrich(sample);
        const QByteArray first = readFile(exported(sample, "a.json"));
        const QString fromWindows = QString::fromUtf8(first).replace('\n', "\r\n");
        for (const QByteArray &bytes :
             {first, "\xEF\xBB\xBF" + fromWindows.toUtf8(),
              QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(fromWindows))}) {
            const Cli cli;
            writeFile(cli.path("in.json"), bytes);
            QCOMPARE(cli.run({"import", "in.json", "copy.glovebox"}).err, "");
            cli.run({"export", "copy.glovebox", "out.json"});
            QCOMPARE(readFile(cli.path("out.json")), first);
            VERIFY_HAS(cli.run({"search", "copy.glovebox", "-jose", "李明"}).out, names);
            VERIFY_HAS(cli.run({"play", "copy.glovebox"}, R"({"do":"redo"})").out, "Taken back");
            QCOMPARE(cli.run({"import", "in.json", "copy.glovebox"}).code, 1);
        }
    }

    void aBadImportNamesTheFieldAndMakesNothing() {
        Sample sample;
        enrich(sample);
        const QString path = exported(sample, "a.json");
        const QJsonObject good = readJsonFile(path).whole();
        const QList<std::tuple<QJsonArray, QJsonValue, QString>> cases{
            {{"format"}, "other", "“format”"},
            {{"version"}, 2, "newer"},
            {{"history"}, 5, "“history” must be a list"},
            {{"state", "table", "game"}, "chess", "“game”"},
            {{"state", "table", "houseRules", "road-length"}, -1, "“road-length”"},
            {{"state", "play", "racers", 1, "resources", "car"}, -2, "“car”"},
            {{"state", "play", "racers", 1, "victory"}, "many", "racers[1]: “victory”"},
            {{"state", "play", "races", 0, "sides", 0, "faces", 0}, 7, "“faces”"},
            {{"history", 3, "at"}, "Tuesday", "history[3]: “at”"},
            {{"records", 0, "shelf"}, "attic", "records[0]: “shelf”"},
            {{"keepsakes", 0, "mentions", 0, "at"}, 99999, "keepsakes[0]: “at”"},
        };
        const QTemporaryDir folder;
        for (const auto &[field, value, reason] : cases) {
            const QJsonObject bad = changed(good, field, value);
            VERIFY_HAS(refusalOf([&] {
                           importCampaign(JsonFile(QJsonDocument(bad).toJson()), folder.filePath("new"), unheard);
                       }),
                       reason);
        }
        writeFile(path, readFile(path).left(5000));
        VERIFY_HAS(refusalOf([&] { readJsonFile(path); }), "not whole JSON");
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden));
    }

    void anImportedStepThatWouldDamageTheCampaignIsRefused() {
        Sample sample;
        sample.play("{'do':'add-cast','kind':'person','name':'Witness'}");
        sample.play("{'do':'undo'}");
        const QJsonObject good = readJsonFile(exported(sample, "a.json")).whole();
        const QJsonArray field{"history", good["history"].toArray().size() - 2, "changes", 0, "path"};
        const QString path = sample.folder.filePath("imported.glovebox");
        importCampaign(JsonFile(QJsonDocument(changed(good, field, QJsonArray{"faces"})).toJson()), path, unheard);

        Campaign imported(path);
        VERIFY_HAS(refusalOf([&] { imported.playOrThrow({{"do", "redo"}}); }), "“faces”");
        QCOMPARE(imported.position().save(), sample.campaign.position().save());
        QCOMPARE(Cli().run({"check", path}).code, 0);
    }

    void playersMarkupIsNeverLive() {
        Sample sample;
        sample.note(hostile);
        sample.campaign.playOrThrow({{"do", "describe"},
                                     {"racer", "Dex"},
                                     {"name", "<i>](javascript:x)"},
                                     {"details", QJsonObject{{"notes", hostile}}}});
        sample.campaign.playOrThrow({{"do", "rename-campaign"}, {"title", "</title><script>"}});

        const QString html = readFile(exported(sample, "a.html"));
        QCOMPARE(addressesIn(html), QStringList{"https://example.org"});
        QVERIFY(!html.contains("<script") && !html.contains("<img") && !html.contains("\" onmouseover"));
        VERIFY_HAS(html, "&lt;script&gt;alert(1)");

        const QString markdown = readFile(exported(sample, "a.md"));
        static const QRegularExpression live(R"(<|(?<!\\)\]\((?!https?:)|(?<!\\)!\[|\]:|^```)",
                                             QRegularExpression::MultilineOption);
        QVERIFY2(!markdown.contains(live), qPrintable(live.match(markdown).captured()));

        const QString pdf = exported(sample, "a.pdf");
        VERIFY_HAS(poppler("pdftotext", {pdf, "-"}), "<script>alert(1)</script>");
        QVERIFY(!readFile(pdf).contains("/URI (javascript"));
    }

    void deepNestingIsShownAsTyped() {
        QCOMPARE(markdownToHtml("> *a*\nb"), "<blockquote>\n<p><em>a</em><br>\nb</p>\n</blockquote>\n");
        QCOMPARE(markdownToHtml(QString(100000, '>')).count('<'), 2);
    }

    void everyFormatHoldsTheNamesPicturesAndLongText() {
        Sample sample;
        enrich(sample);
        QString chapter;
        for (int number = 0; chapter.size() < 1'000'000; ++number)
            chapter += QString("zword%1%2").arg(number).arg(number % 300 == 299 ? "\n\n" : " ");
        sample.note(chapter);

        const QString html = readFile(exported(sample, "a.html"));
        QCOMPARE(addressesIn(html), QStringList(2, "data:image/jpeg;base64,"));
        const QString markdown = readFile(exported(sample, "my story.md"));
        const QString link = QRegularExpression(R"(!\[.*\]\((.*)\))").match(markdown).captured(1);
        QCOMPARE(QImage(sample.folder.filePath(QUrl::fromPercentEncoding(link.toUtf8()))).size(), QSize(300, 200));
        for (const QString &text : {html, markdown, QString(readFile(exported(sample, "a.json")))})
            VERIFY_HAS(text, names + QString(" 🏁"));

        const QString pdf = exported(sample, "a.pdf");
        const QString printed = poppler("pdftotext", {pdf, "-"});
        for (const char *name : {"José Nguyễn", "Пётр", "李明"})
            VERIFY_HAS(printed, name);
        VERIFY_HAS(poppler("pdfimages", {"-list", pdf}).simplified(), "300 200");
        // A line cut by a page's end would be there twice.
        for (const QString &text : {html, markdown, printed})
            QCOMPARE(text.count("zword"), chapter.count("zword"));
    }

    void theContentsGiveTheRightPages() {
        const Sample sample;
        const QStringList pages =
            poppler("pdftotext", {"-layout", exported(sample, "a.pdf", {"--paper", "letter"}), "-"}).split('\f');
        int checked = 0;
        for (const QRegularExpressionMatch &line :
             QRegularExpression(R"(\d+\. (\S.*\S) +(\d+)\n)").globalMatch(pages.value(1))) {
            VERIFY_HAS(pages.value(line.captured(2).toInt() - 1).simplified(), line.captured(1).simplified());
            ++checked;
        }
        QCOMPARE(checked, 9);
    }

    void everyDocumentHasTheStandings() {
        Sample sample;
        sample.play("{'do':'describe','racer':'Dex','name':'D|x <b>'}");
        for (const auto &[what, to] : {std::pair{"wins", 9}, {"victory", 8}, {"car", 7}, {"job", 6}, {"friends", 5}})
            sample.campaign.playOrThrow({{"do", "correct"}, {"racer", "D|x <b>"}, {"what", what}, {"to", to}});
        VERIFY_HAS(QString(readFile(exported(sample, "a.md"))),
                   "|---|--:|--:|--:|--:|--:|\n| D\\|x &lt;b\\> | 9 | 8 | 7 | 6 | 5 |\n");
        VERIFY_HAS(QString(readFile(exported(sample, "a.html"))),
                   "<th>Friends</th></tr>\n<tr><td>D|x &lt;b&gt;</td><td>9</td><td>8</td>");
        VERIFY_HAS(poppler("pdftotext", {"-layout", exported(sample, "a.pdf"), "-"}).simplified(),
                   "Job Friends D|x <b> 9 8 7 6 5");
    }

    void sheetsAreWholeOnOnePage() {
        Sample sample;
        for (int number = 0; number < 22; ++number)
            sample.campaign.playOrThrow({{"do", "add-skill"},
                                         {"racer", "Dex"},
                                         {"attribute", "racing"},
                                         {"text", QString("Trick number %1").arg(number)},
                                         {"overrule", true}});
        for (const QString paper : {"A4", "letter"}) {
            for (const auto &[option, last] : {std::pair{"--blank", "Victory dice"},
                                               {"--character=Tuyet", "Karaoke"},
                                               {"--character=dex", "Trick number 21"}}) {
                const QString pdf = exported(sample, "sheet.pdf", {option, "--paper", paper});
                const QString about = poppler("pdfinfo", {pdf}).simplified();
                QVERIFY2(about.contains("Pages: 1 ") && about.contains('(' + paper + ')'), qPrintable(about));
                VERIFY_HAS(poppler("pdftotext", {pdf, "-"}), last);
            }
        }
        sample.campaign.playOrThrow({{"do", "note-skill"},
                                     {"racer", "Dex"},
                                     {"skill", "Clutch kick"},
                                     {"text", QString("tenletters ").repeated(910)}});
        QCOMPARE(poppler("pdftotext", {exported(sample, "sheet.pdf", {"--character=Dex"}), "-"}).count("tenletters"),
                 910);
    }

    void aFailedExportLeavesNothingAndHarmsNothing() {
        Sample sample;
        enrich(sample);
        const QTemporaryDir folder;
        writeFile(folder.filePath("old.md"), "precious");
        for (const char *name : {"old.md", "new.html", "new.json"}) {
            const QString refusal = refusalOf([&] {
                exportCampaign(sample.campaign.path(), folder.filePath(name), {},
                               [](double share) { require(share < 0.2, "Called off"); });
            });
            QCOMPARE(refusal, "Called off");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"old.md"});
        QCOMPARE(readFile(folder.filePath("old.md")), "precious");

        QFile::copy(sample.campaign.path(), sample.folder.filePath("disguised.json"));
        VERIFY_HAS(refusalOf([&] { exported(sample, "disguised.json"); }), "never replaces");
    }

    void aCharacterTravelsAsAFile() {
        Sample sample;
        enrich(sample);
        const QString file = exported(sample, "dex.json", {"--character", "Dex"});
        const Cli cli;
        cli.run({"new", "other.glovebox", "--game", "shifting-gears", "--player", "Zoë"});
        const QStringList bring{"import", file, "other.glovebox", "--player", "zoë"};
        QCOMPARE(cli.run(bring).err, "");
        cli.run({"export", "other.glovebox", "again.json", "--character", "Dex"});
        QCOMPARE(readFile(cli.path("again.json")), readFile(file));

        const auto racers = [&] { return cli.run({"show", "other.glovebox"}).json()["play"]["racers"].toArray(); };
        VERIFY_HAS(cli.run(bring).err, "replace them or keep both");
        cli.run(bring + QStringList{"--twin", "keep-both"});
        QCOMPARE(racers().at(1)["name"], "Dex 2");
        cli.run({"play", "other.glovebox"},
                "{\"do\":\"undo\"}\n{\"do\":\"correct\",\"racer\":\"Dex\",\"what\":\"car\",\"to\":1}");
        cli.run(bring + QStringList{"--twin", "replace"});
        QCOMPARE(racers().size(), 1);
        QCOMPARE(racers().at(0)["resources"]["car"], 6);
    }

    void aCharactersFileIsCheckedAgainstTheRules() {
        Sample sample;
        const QJsonObject good = readJsonFile(exported(sample, "dex.json", {"--character", "Dex"})).whole();
        const QJsonObject before = sample.campaign.position().save();
        const QList<std::tuple<QJsonArray, QJsonValue, QString>> cases{
            {{"game"}, "gears", "“game”"},
            {{"pictures", "car"}, "/home/someone/private.jpg", "“pictures”"},
            {{"character", "attributes", "racing"}, 11, "13 dice"},
            {{"character", "resources", "job"}, -1, "“job”"},
            {{"character", "skills"}, QJsonArray(), "“skills”"},
            {{"character", "skills", 2, "attribute"}, "luck", "skills[2]: “attribute”"},
            {{"character", "details", "age"}, 40, "under 28"},
        };
        for (const auto &[field, value, reason] : cases) {
            const QJsonObject bad = changed(good, field, value);
            const QString refusal = refusalOf([&] {
                QJsonObject action =
                    characterImport(JsonFile(QJsonDocument(bad).toJson()), sample.campaign.position().game());
                action["player"] = "Ben";
                action["twin"] = "replace";
                sample.campaign.playOrThrow(action);
            });
            VERIFY_HAS(refusal, reason);
            QCOMPARE(sample.campaign.position().save(), before);
        }
    }
};

GLOVEBOX_SUITE(ExportTest)

} // namespace glovebox::test

#include "export_test.moc"
