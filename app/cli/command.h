#pragma once

#include <QCommandLineParser>
#include <QJsonValue>

namespace glovebox::cli {

enum ExitCode { Success = 0, Refused = 1, WrongUsage = 2 };

/// Thrown when the command line itself is wrong.
struct UsageError : std::exception {
    explicit UsageError(QString why) : reason(std::move(why)) {}
    QString reason;
};

struct Command {
    QString name;
    QString usage;
    QString purpose;
    int fewestArguments;
    int mostArguments;
    QList<QCommandLineOption> options;
    ExitCode (*run)(const QStringList &arguments, const QCommandLineParser &parser);
    bool takesFreeText = false; ///< A word that starts with a dash and is none of its options is then just a word.
};

QList<Command> campaignCommands();
QList<Command> journalCommands();
QList<Command> safetyCommands();
Command oddsCommand();

/// Names the last good backup of a file that can't be used, if there is one.
void offerBackup(const QString &campaign);

/// Results, as UTF-8 whatever the locale, flushed at once.
void printLine(const QString &text);
void printJson(const QJsonValue &value, bool indented = false);
void printMessage(const QString &text);

} // namespace glovebox::cli
