#include "app/campaign/script.h"
#include "app/cli/command.h"
#include "core/games/registry.h"

#include <QBuffer>
#include <QFile>
#include <QJsonDocument>

namespace glovebox::cli {
namespace {

const Game &chosenGame(const QCommandLineParser &parser) {
    try {
        return gameCalled(parser.value("game"));
    } catch (const Refusal &refusal) {
        throw UsageError(refusal.reason);
    }
}

ExitCode create(const QStringList &arguments, const QCommandLineParser &parser) {
    Campaign::create(arguments[0], chosenGame(parser), parser.value("title"), parser.values("player"),
                     parser.value("gm"));
    return Success;
}

QJsonObject accepted(const Entry &entry, const Narrator &narrator) {
    QJsonArray log;
    for (const Line &line : entry.lines)
        log.append(narrator.summary(line));
    QJsonArray dice;
    for (const Roll &roll : entry.rolls)
        dice.append(json::write(roll.faces));
    QJsonObject result{{"action", entry.action}, {"log", log}, {"dice", dice}};
    for (const Line &line : entry.lines) {
        if (line.proseId != 0 || line.pictureId != 0)
            result["note"] = line.note();
        if (line.pictureId != 0)
            result["pictureId"] = line.pictureId;
    }
    return result;
}

/// `ok` leads the line, which QJsonObject's sorted keys would not allow.
void printResult(bool ok, const QJsonObject &rest) {
    const QByteArray fields = QJsonDocument(rest).toJson(QJsonDocument::Compact).mid(1);
    printLine((ok ? R"({"ok":true,)" : R"({"ok":false,)") + QString::fromUtf8(fields));
}

ExitCode play(const QStringList &arguments, const QCommandLineParser & /*parser*/) {
    const bool piped = arguments.value(1, "-") == "-";
    QFile input;
    QBuffer named;
    named.setData(piped ? QByteArray() : readTextFile(arguments[1]));
    // Unbuffered, so that a program feeding one action at a time gets each answer before it sends the next.
    require(piped ? input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered) : named.open(QIODevice::ReadOnly),
            input.errorString());
    QIODevice &script = piped ? static_cast<QIODevice &>(input) : named;

    Campaign campaign(arguments[0]);
    const bool finished = playScript(campaign, script, [&](const Result &result, qint64 line) {
        if (result)
            return printResult(true, accepted(*result, campaign.position().narrator()));
        const Refusal &refusal = result.error();
        printResult(false, {{"error", refusal.reason}, {"line", line}, {"overrulable", refusal.canOverrule}});
        printMessage(Text::tr("Line %1: %2").arg(QString::number(line), refusal.reason));
    });
    return finished ? Success : Refused;
}

ExitCode show(const QStringList &arguments, const QCommandLineParser & /*parser*/) {
    printJson(Campaign::read(CampaignFile(arguments[0])).show(), true);
    return Success;
}

} // namespace

QList<Command> campaignCommands() {
    return {
        {"new",
         "FILE --game GAME [--title TITLE] [--gm NAME] [--player NAME]...",
         Text::tr("Start a campaign."),
         1,
         1,
         {{"game", {}, "GAME"}, {"title", {}, "TITLE"}, {"player", {}, "NAME"}, {"gm", {}, "NAME"}},
         create},
        {"play",
         "FILE [SCRIPT]",
         Text::tr("Play actions given as JSON Lines, from a file or standard input."),
         1,
         2,
         {},
         play},
        {"show", "FILE", Text::tr("Print the present state of play as JSON."), 1, 1, {}, show},
    };
}

} // namespace glovebox::cli
