#pragma once

#include "core/model/position.h"

namespace glovebox::test {

/// A campaign of any game with no file, no undo and the same dice each time.
class MemoryGame : private Archive {
public:
    explicit MemoryGame(Position start) : m_position(std::move(start)) {}
    /// Refuses what a campaign's file or an import would.
    static Position load(const QJsonObject &saved);

    /// Throws if the action is refused.
    Entry play(const QJsonObject &action);
    const Position &position() const { return m_position; }

private:
    QJsonValue record(const RecordKey &key) const override;
    QList<Record> records(const QString &shelf, Page page) const override;
    QList<Record> storyBetween(qint64 from, qint64 to, int count) const override;
    qint64 lastEntryId() const override { return m_entries; }

    Position m_position;
    QMap<std::pair<QString, qint64>, QJsonObject> m_records;
    qint64 m_entries = 0;
    QRandomGenerator m_random{1};
};

/// Works out all that a window would show of a position. It throws where the window would.
void showEverything(const Position &position);

} // namespace glovebox::test
