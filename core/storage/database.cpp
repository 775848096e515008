#include "core/storage/database.h"

#include "core/storage/file_failure.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

namespace glovebox {
namespace {

constexpr int busyTimeoutMs = 5000;

[[noreturn]] void refuse(const SQLite::Exception &failure) {
    // A failed copy gives its extended code in place of the plain one.
    const int code = std::max(failure.getErrorCode(), failure.getExtendedErrorCode());
    if (code == SQLITE_READONLY_DBMOVED)
        throw FileFailure(Text::tr("The campaign's file has been moved, replaced or deleted, so nothing was saved."));
    if (code == SQLITE_IOERR_WRITE)
        throw DiskFull();
    switch (code & 0xFF) {
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
        throw DamagedFile();
    case SQLITE_FULL:
        throw DiskFull();
    case SQLITE_READONLY:
        throw FileFailure(Text::tr("The campaign's file is read-only, so nothing was saved."));
    case SQLITE_BUSY:
        throw Refusal(Text::tr("Another program is holding the campaign's file."));
    case SQLITE_CANTOPEN:
        throw FileFailure(Text::tr("The campaign's file or its folder can't be opened."));
    default:
        throw FileFailure(Text::tr("The campaign's file can't be read or written: %1.").arg(failure.what()));
    }
}

template <class Work> auto refusingFailure(Work work) {
    try {
        return work();
    } catch (const SQLite::Exception &failure) {
        refuse(failure);
    }
}

SQLite::Database connect(const QString &path) {
    // An absolute path is never mistaken for a URI or for ":memory:".
    return refusingFailure([&] {
        return SQLite::Database(QFileInfo(path).absoluteFilePath().toStdString(), SQLite::OPEN_READWRITE,
                                busyTimeoutMs);
    });
}

sqlite3_file *fileOf(const SQLite::Database &connection) {
    sqlite3_file *file = nullptr;
    sqlite3_file_control(connection.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void *>(&file));
    return file;
}

void bind(SQLite::Statement &statement, int index, const Database::Value &value) {
    if (const auto *number = std::get_if<qint64>(&value)) {
        statement.bind(index, static_cast<int64_t>(*number));
    } else if (const auto *text = std::get_if<QString>(&value)) {
        statement.bind(index, text->toStdString());
    } else if (const auto *bytes = std::get_if<QByteArray>(&value)) {
        statement.bind(index, bytes->constData(), static_cast<int>(bytes->size()));
    } else {
        const auto &json = std::get<QJsonValue>(value);
        const QJsonDocument document = json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
        statement.bind(index, document.toJson(QJsonDocument::Compact).toStdString());
    }
}

} // namespace

qint64 Row::number(int column) const {
    return m_statement.getColumn(column).getInt64();
}

QByteArray Row::bytes(int column) const {
    const SQLite::Column cell = m_statement.getColumn(column);
    const auto *data = static_cast<const char *>(cell.getBlob());
    return {data, cell.getBytes()};
}

QString Row::text(int column) const {
    return QString::fromUtf8(bytes(column));
}

QJsonValue Row::json(int column) const {
    const QJsonDocument document = QJsonDocument::fromJson(bytes(column));
    if (document.isNull())
        throw DamagedFile();
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

Database::Database(const QString &path) : m_connection(connect(path)) {}

Database::Database() : m_connection("", SQLite::OPEN_READWRITE) {}

QByteArray Database::header() const {
    constexpr int size = 100;
    QByteArray bytes(size, 0);
    sqlite3_file *file = fileOf(m_connection);
    return file->pMethods->xRead(file, bytes.data(), size, 0) == SQLITE_OK ? bytes : QByteArray();
}

bool Database::hasMoved() const {
    int moved = 0;
    sqlite3_file_control(m_connection.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::flush() {
    const bool isPrivate = m_connection.getFilename().empty();
    if (sqlite3_file *file = fileOf(m_connection);
        !isPrivate && file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) != SQLITE_OK)
        throw DiskFull();
}

void Database::script(const QString &sql) {
    refusingFailure([&] { m_connection.exec(sql.toStdString()); });
}

void Database::each(const char *sql, Values values, const std::function<void(const Row &)> &visit) {
    refusingFailure([&] {
        SQLite::Statement &statement = m_statements.try_emplace(sql, m_connection, sql).first->second;
        // A statement left running would keep the file locked against other programs.
        const auto release = qScopeGuard([&] { statement.tryReset(); });
        int index = 0;
        for (const Value &value : values)
            bind(statement, ++index, value);
        while (statement.executeStep())
            visit(Row(statement));
    });
}

void Database::run(const char *sql, Values values) {
    each(sql, values, [](const Row &) {});
}

qint64 Database::number(const char *sql, Values values) {
    qint64 result = 0;
    each(sql, values, [&](const Row &row) { result = row.number(0); });
    return result;
}

QString Database::text(const char *sql, Values values) {
    QString result;
    each(sql, values, [&](const Row &row) { result = row.text(0); });
    return result;
}

void Database::transaction(const std::function<void()> &work) {
    if (m_inTransaction)
        return work();
    run("BEGIN IMMEDIATE");
    m_inTransaction = true;
    const auto close = qScopeGuard([this] {
        m_inTransaction = false;
        if (sqlite3_get_autocommit(m_connection.getHandle()) == 0)
            m_connection.tryExec("ROLLBACK");
    });
    work();
    run("COMMIT");
}

void Database::copyTo(Database &copy, const std::function<void()> &betweenSteps) {
    constexpr int pagesInStep = 256;
    constexpr int stepsInFlush = 4;
    // SQLite would flush the whole copy in its last step, with the original locked. One long flush also holds up
    // every other commit to that disk.
    copy.script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    refusingFailure([&] {
        SQLite::Backup backup(copy.m_connection, m_connection);
        for (int result = SQLITE_OK, step = 1; result != SQLITE_DONE; ++step) {
            result = backup.executeStep(pagesInStep);
            if (result == SQLITE_BUSY || result == SQLITE_LOCKED)
                throw SQLite::Exception("busy", SQLITE_BUSY);
            if (result == SQLITE_DONE || step % stepsInFlush == 0)
                copy.flush();
            betweenSteps();
        }
    });
}

} // namespace glovebox
