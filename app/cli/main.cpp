#include "app/campaign/language.h"
#include "app/cli/command.h"
#include "core/storage/file_failure.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <csignal>

using namespace glovebox;
using namespace glovebox::cli;

namespace {

QString usageOf(const Command &command) {
    QString text;
    for (const QString &form : command.usage.split('\n'))
        text += "  glovebox-cli " + command.name + ' ' + form + '\n';
    return text + "      " + command.purpose;
}

QStringList optionsFirst(const Command &command, QStringList words) {
    QStringList options{words.takeFirst()};
    QStringList rest{"--"};
    while (!words.isEmpty()) {
        const QString word = words.takeFirst();
        const bool isOption = std::ranges::any_of(command.options, [&](const QCommandLineOption &option) {
            return word.section('=', 0, 0) == "--" + option.names().constFirst();
        });
        (isOption || (word == "--help" && rest.size() == 1) ? options : rest).append(word);
        if (isOption && !word.contains('=') && !words.isEmpty())
            options.append(words.takeFirst());
    }
    return options + rest;
}

/// Only typesetting needs Qt's fonts, which take a while to start.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv) {
    if (std::none_of(argv, argv + argc,
                     [](const char *word) { return QString(word).endsWith(".pdf", Qt::CaseInsensitive); }))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QGuiApplication>(argc, argv);
}

ExitCode run(const Command &command, const QStringList &words) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    try {
        if (!parser.parse(command.takesFreeText ? optionsFirst(command, words) : words))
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
    } catch (const FileFailure &failure) {
        printMessage(failure.reason);
        if (command.name != "restore")
            offerBackup(parser.positionalArguments().value(0));
        return Refused;
    } catch (const Refusal &refusal) {
        printMessage(refusal.reason);
        return Refused;
    }
}

} // namespace

int main(int argc, char *argv[]) {
    // Qt's remarks on the locale and the desktop are no business of a script's.
    QLoggingCategory::setFilterRules("default.warning=false\nqt.*=false");
    const auto application = makeApplication(argc, argv);
    // These name the folder that the window keeps its backups in.
    QCoreApplication::setOrganizationName("Glovebox");
    QCoreApplication::setApplicationName("Glovebox");
#ifdef SIGXFSZ
    // A limit on file size is then refused like a full disk.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
#endif
    installLanguage();
    const QStringList words = QCoreApplication::arguments().mid(1);
    const QString wanted = words.value(0);

    QStringList usage{Text::tr("Usage:")};
    for (const Command &command : campaignCommands() + journalCommands() + safetyCommands() + QList{oddsCommand()}) {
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
