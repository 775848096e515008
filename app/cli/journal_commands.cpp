#include "app/campaign/campaign.h"
#include "app/campaign/search.h"
#include "app/cli/command.h"
#include "app/export/exports.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace glovebox::cli {
namespace {

bool printsToTerminal() {
#ifdef Q_OS_UNIX
    return isatty(STDOUT_FILENO) != 0;
#else
    return false;
#endif
}

ExitCode find(const QStringList &arguments, const QCommandLineParser &parser) {
    const int limit = parser.value("limit").toInt();
    if (limit < 1)
        throw UsageError(Text::tr("--limit takes a whole number from 1 up."));
    const CampaignFile file(arguments[0]);
    const Position position = Campaign::read(file);
    for (const Hit &hit : search(Story(file, position), arguments.mid(1).join(' '), limit)) {
        QString line = hit.where + '\t';
        for (const Hit::Run &run : hit.excerpt)
            line += run.matches && printsToTerminal() ? "\033[1m" + run.text + "\033[0m" : run.text;
        printLine(line);
    }
    return Success;
}

ExitCode exportFile(const QStringList &arguments, const QCommandLineParser &parser) {
    ExportChoices choices;
    choices.blankSheet = parser.isSet("blank");
    if (parser.isSet("character"))
        choices.character = Ref{0, parser.value("character")};
    const QString paper = parser.value("paper").toLower();
    if (parser.isSet("paper") && paper != "a4" && paper != "letter")
        throw UsageError(Text::tr("--paper takes A4 or Letter."));
    if (parser.isSet("paper"))
        choices.paper = QPageSize(paper == "a4" ? QPageSize::A4 : QPageSize::Letter);
    if (!exportEndings().contains(QFileInfo(arguments[1]).suffix().toLower()))
        throw UsageError(Text::tr("An export's name ends in .md, .html, .pdf or .json."));
    exportCampaign(arguments[0], arguments[1], choices, unheard);
    return Success;
}

ExitCode importFile(const QStringList &arguments, const QCommandLineParser &parser) {
    const JsonFile document = readJsonFile(arguments[0]);
    if (!isCharacterFile(document) && !parser.isSet("player")) {
        importCampaign(document, arguments[1], unheard);
        return Success;
    }
    if (!parser.isSet("player"))
        throw UsageError(Text::tr("This file is one character. Name its player with --player."));
    Campaign campaign(arguments[1]);
    QJsonObject action = characterImport(document, campaign.position().game());
    action["player"] = parser.value("player");
    action["overrule"] = parser.isSet("overrule");
    if (parser.isSet("twin"))
        action["twin"] = parser.value("twin");
    campaign.playOrThrow(action);
    return Success;
}

} // namespace

QList<Command> journalCommands() {
    return {
        {"search",
         "FILE WORDS [--limit N]",
         Text::tr("Print what holds the words, most useful first."),
         2,
         std::numeric_limits<int>::max(),
         {{"limit", {}, "N", "50"}},
         find,
         true},
        {"export",
         "FILE OUT [--paper A4|Letter] [--character NAME | --blank]",
         Text::tr("Write the story as .md, .html or .pdf, or everything as .json."),
         2,
         2,
         {{"paper", {}, "SIZE"}, {"character", {}, "NAME"}, QCommandLineOption("blank")},
         exportFile},
        {"import",
         "IN.json FILE\nCHARACTER.json FILE --player NAME [--twin replace|keep-both] [--overrule]",
         Text::tr("Make a new campaign from an export, or bring a character into one."),
         2,
         2,
         {{"player", {}, "NAME"}, {"twin", {}, "CHOICE"}, QCommandLineOption("overrule")},
         importFile},
    };
}

} // namespace glovebox::cli
