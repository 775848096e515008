#include "app/campaign/language.h"
#include "app/cli/command.h"
#include "core/refusal.h"

using namespace glovebox;
using namespace glovebox::cli;

namespace {

QString usageOf(const Command &command) {
    QString text;
    for (const QString &form : command.usage.split('\n'))
        text += "  glovebox-cli " + command.name + ' ' + form + '\n';
    return text + "      " + command.purpose;
}

ExitCode run(const Command &command, const QStringList &words) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    try {
        if (!parser.parse(words))
            throw UsageError(parser.errorText());
        if (parser.isSet("help")) {
            printLine(usageOf(command));
            return Success;
        }
        const QStringList arguments = parser.positionalArguments();
        if (arguments.size() < command.fewestArguments)
            throw UsageError(Text::tr("An argument is missing."));
        if (arguments.size() > command.mostArguments)
            throw UsageError(Text::tr("There are too many arguments."));
        return command.run(arguments, parser);
    } catch (const UsageError &error) {
        printMessage(error.reason + '\n' + usageOf(command));
        return WrongUsage;
    } catch (const Refusal &refusal) {
        printMessage(refusal.reason);
        return Refused;
    }
}

} // namespace

int main(int argc, char *argv[]) {
    const QCoreApplication application(argc, argv);
    installLanguage();
    const QStringList words = QCoreApplication::arguments().mid(1);
    const QString wanted = words.value(0);

    QStringList usage{Text::tr("Usage:")};
    for (const Command &command : campaignCommands() + QList{oddsCommand()}) {
        if (command.name == wanted)
            return run(command, words);
        usage.append(usageOf(command));
    }
    if (wanted == "--version") {
        printLine("glovebox-cli " GLOVEBOX_VERSION);
        return Success;
    }
    if (wanted == "--help" || wanted == "-h" || wanted == "help") {
        printLine(usage.join('\n'));
        return Success;
    }
    if (!wanted.isEmpty())
        printMessage(Text::tr("There is no command “%1”.").arg(wanted));
    printMessage(usage.join('\n'));
    return WrongUsage;
}
