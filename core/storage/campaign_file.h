#pragma once

#include "core/model/entry.h"
#include "core/model/fairness.h"

#include <functional>
#include <limits>
#include <memory>

namespace glovebox {

class Database;
class Row;

struct Record {
    qint64 id = 0;
    QJsonObject value;
};

/// Which rows to read, newest first.
struct Page {
    qint64 before = std::numeric_limits<qint64>::max();
    int size = 100;
};

/// One `.glovebox` file: the present state, the story and the history. It knows no game. Failures are refusals.
class CampaignFile {
public:
    static constexpr const char *suffix = "glovebox";
    static RecordKey stateKey() { return {shelves::state, 1}; }

    static void create(const QString &path, const QJsonObject &state);

    explicit CampaignFile(const QString &path);
    ~CampaignFile();
    Q_DISABLE_COPY_MOVE(CampaignFile)

    void transaction(const std::function<void()> &work);
    void copyTo(const QString &path) const;

    /// Undefined if there is no such record.
    QJsonValue record(const RecordKey &key) const;
    /// Undefined removes the record.
    void setRecord(const RecordKey &key, const QJsonValue &value);
    qint64 lastRecordId(const QString &shelf) const;
    QList<Record> records(const QString &shelf, Page page) const;
    QList<Record> recordsInScene(const QString &shelf, int scene, Page page) const;

    /// Gives the entry its id and counts its dice.
    void append(Entry &entry);
    void setStanding(qint64 entry, Standing standing);
    /// Puts everything undone out of redo's reach.
    void dropUndone();
    std::optional<Entry> nextToUndo() const;
    std::optional<Entry> nextToRedo() const;
    /// Without their changes.
    QList<Entry> history(Page page) const;
    QList<FaceTally> faceTallies() const;

    int addProse(const QString &text);
    /// The line stored as `value`, with its prose.
    Line line(const QJsonValue &value) const;

    QString draft(const QString &key) const;
    /// An empty text removes the draft.
    void setDraft(const QString &key, const QString &text);

private:
    Entry entryFrom(const Row &row) const;
    std::optional<Entry> firstEntry(const char *sql) const;

    std::unique_ptr<Database> m_database;
};

} // namespace glovebox
