#include "app/cli/command.h"
#include "core/games/registry.h"

namespace glovebox::cli {
namespace {

QList<OddsQuery> allQueries() {
    QList<OddsQuery> queries;
    for (const Game *game : games())
        queries += game->oddsQueries;
    return queries;
}

void printTable(const QList<QStringList> &rows) {
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        // A row of one cell is a remark, which sets no column's width.
        for (qsizetype column = 0; row.size() > 1 && column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList &row : rows) {
        QStringList cells = row;
        for (qsizetype column = 0; row.size() > 1 && column < row.size(); ++column)
            cells[column] = row[column].rightJustified(widths[column]);
        printLine(cells.join("  "));
    }
}

ExitCode odds(const QStringList &arguments, const QCommandLineParser &parser) {
    for (const OddsQuery &query : allQueries()) {
        if (query.name.compare(arguments[0], Qt::CaseInsensitive) != 0)
            continue;
        OddsQuery::Options options;
        for (const QString &name : parser.optionNames()) {
            if (query.options.contains(name))
                options.insert(name, parser.value(name));
            else if (name != "json")
                throw UsageError(Text::tr("“odds %1” takes no --%2.").arg(query.name, name));
        }
        try {
            // A list typed with spaces after its commas arrives as several arguments.
            const OddsQuery::Answer answer = query.answer(arguments.mid(1).join(' '), options);
            parser.isSet("json") ? printJson(answer.json) : printTable(answer.table);
            return Success;
        } catch (const OddsQuery::Misspelt &mistake) {
            throw UsageError(mistake.reason);
        }
    }
    throw UsageError(Text::tr("There are no odds called “%1”.").arg(arguments[0]));
}

} // namespace

Command oddsCommand() {
    QStringList usages;
    QStringList names;
    for (const OddsQuery &query : allQueries()) {
        usages.append(query.name + ' ' + query.usage + " [--json]");
        names += query.options;
    }
    names.removeDuplicates();
    QList<QCommandLineOption> options{QCommandLineOption("json")};
    for (const QString &name : std::as_const(names))
        options.append({name, {}, name});
    constexpr int mostWords = 40;
    return {"odds", usages.join('\n'), Text::tr("Print chances under the standard house rules."), 2, mostWords, options,
            odds};
}

} // namespace glovebox::cli
