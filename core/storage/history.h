#pragma once

#include "core/model/archive.h"
#include "core/model/entry.h"
#include "core/model/fairness.h"
#include "core/storage/keepsakes.h"

namespace glovebox {

class Row;

/// Every action that a campaign has seen, and where undo and redo stand.
class History {
public:
    /// Tells one entry from any other that a copy of the campaign may have under the same id.
    struct Mark {
        qint64 id = 0;
        QString at = {};
        QString action = {};

        bool operator==(const Mark &) const = default;
    };
    static Mark markOf(const Entry &entry);

    History(Database &database, Keepsakes &keepsakes) : m_database(database), m_keepsakes(keepsakes) {}

    /// Gives the entry the next id if it has none, keeps its prose and pictures, and counts its dice.
    void append(Entry &entry);
    void setStanding(qint64 entry, Standing standing);
    /// Puts everything undone out of redo's reach.
    void dropUndone();

    qint64 lastId() const;
    Mark latest() const;
    /// When the first entry was made, if there is one.
    QDateTime began() const;
    std::optional<Entry> nextToUndo() const;
    std::optional<Entry> nextToRedo() const;
    /// Without their changes.
    QList<Entry> entries(Page page) const;
    /// Oldest first, as they are stored.
    void forEach(const std::function<void(const Entry &)> &visit) const;
    QList<Roll> rollsOf(const Line &line) const;
    QList<FaceTally> faceTallies() const;

private:
    Entry withProse(Entry entry) const;
    std::optional<Entry> firstEntry(const char *sql) const;

    Database &m_database;
    Keepsakes &m_keepsakes;
};

} // namespace glovebox
