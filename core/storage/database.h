#pragma once

#include <QJsonValue>
#include <QString>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <functional>
#include <map>
#include <variant>

namespace glovebox {

/// One row of a query's result, valid during the visit.
class Row {
public:
    explicit Row(const SQLite::Statement &statement) : m_statement(statement) {}

    qint64 number(int column) const;
    int smallNumber(int column) const { return static_cast<int>(number(column)); }
    QString text(int column) const;
    QByteArray bytes(int column) const;
    QJsonValue json(int column) const;

private:
    const SQLite::Statement &m_statement;
};

/// A SQLite connection that speaks Qt's types, keeps its statements prepared, and turns failures into refusals.
class Database {
public:
    using Value = std::variant<qint64, QString, QByteArray, QJsonValue>;
    using Values = std::initializer_list<Value>;

    /// The file must exist; an empty one is an empty database.
    explicit Database(const QString &path);
    /// A private database, of which nothing is left once it is closed or its program dies.
    Database();

    /// The first bytes of the file, without SQLite acting on them. Opening and closing the file by other means would
    /// drop every POSIX lock that this process holds on it.
    QByteArray header() const;
    /// Whether the file has been deleted, renamed or replaced by another since it was opened.
    bool hasMoved() const;

    void script(const QString &sql);
    /// `sql` is a literal: its address is the key to its prepared statement.
    void each(const char *sql, Values values, const std::function<void(const Row &)> &visit);
    void run(const char *sql, Values values = {});
    /// The first column of the last row, or 0 or empty.
    qint64 number(const char *sql, Values values = {});
    QString text(const char *sql, Values values = {});

    /// All of `work` reaches the disk or none of it. A transaction inside another is part of it.
    void transaction(const std::function<void()> &work);
    /// Fills an empty database with a consistent, durable copy, in steps short enough not to hold up a writer.
    void copyTo(Database &copy, const std::function<void()> &betweenSteps);

private:
    void flush();

    SQLite::Database m_connection;
    std::map<const char *, SQLite::Statement> m_statements;
    bool m_inTransaction = false;
};

} // namespace glovebox
