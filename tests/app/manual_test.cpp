#include "core/games/registry.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

#include <QProcess>
#include <QRegularExpression>

namespace glovebox::test {

namespace {

/// The page on the command line comes first, since it makes the campaign that the others use.
QStringList pages() {
    const QDir root(GLOVEBOX_SOURCE_DIR);
    QStringList paths{root.filePath("docs/command-line.md"), root.filePath("README.md"), root.filePath("CHANGELOG.md")};
    for (const QFileInfo &page : QDir(root.filePath("docs")).entryInfoList({"*.md"}))
        paths.append(page.filePath());
    paths.removeDuplicates();
    return paths;
}

QStringList capturedIn(const QString &page, const QString &pattern) {
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : expression.globalMatch(QString::fromUtf8(readFile(page))))
        found.append(match.captured(1));
    return found;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandThatItShowsWorks() {
        const Cli cli;
        qputenv("XDG_DATA_HOME", cli.path("data").toLocal8Bit());
        QVERIFY(QFile::link(GLOVEBOX_SOURCE_DIR "/resources", cli.path("resources")));
        int commands = 0;
        for (const QString &page : pages()) {
            for (const QString &command : capturedIn(page, "^glovebox-cli ([^#\\n]+)")) {
                const Cli::Run run = cli.run(QProcess::splitCommand(command));
                QVERIFY2(run.code == 0, qPrintable(command + ": " + run.err));
                QVERIFY2(!run.out.isEmpty() || command.startsWith("new") || command.startsWith("export"),
                         qPrintable(command));
                ++commands;
            }
        }
        QVERIFY(commands >= 9);
    }

    void itNamesEveryCommandAndEveryActionOfTheSamples() {
        QString manual;
        for (const QString &page : pages())
            manual += readFile(page);
        QStringList names;
        for (const QString &line : Cli().run({"--help"}).out.split('\n'))
            if (line.startsWith("  glovebox-cli "))
                names.append(line.simplified().section(' ', 1, 1));
        for (const Game *game : games())
            for (const QJsonObject &action : exampleActions(game->key))
                names.append(action["do"].toString());
        names.removeIf([&](const QString &name) { return manual.contains('`' + name); });
        QCOMPARE(names.join(' '), "");
    }

    void everyLinkLeadsSomewhere() {
        for (const QString &page : pages())
            for (const QString &target : capturedIn(page, "\\]\\((?!https?:)([^)#]+)"))
                QVERIFY2(QFileInfo(page).dir().exists(target), qPrintable(page + ": " + target));
    }
};

GLOVEBOX_SUITE(ManualTest)

} // namespace glovebox::test

#include "manual_test.moc"
