#pragma once

#include <QList>
#include <QStringList>

namespace glovebox {

class Database;

/// Finds places in the story by their words and by their tags. It holds nothing that the records can't rebuild.
class StoryIndex {
public:
    /// A member of the cast is indexed at this place plus its id, after the whole story.
    static constexpr qint64 castPlaces = qint64{1} << 60U;

    explicit StoryIndex(Database &database) : m_database(database) {}

    /// `words` are already folded.
    void add(qint64 place, const QString &words, const QStringList &tags);
    void remove(qint64 place);
    /// Leaves no trace of removed words.
    void purge();

    /// The places that fit an FTS5 query, last first.
    QList<qint64> matching(const QString &query, int count) const;
    QList<qint64> tagged(const QString &tag) const;
    /// The nearest section to `from`, itself included, that has every tag; 0 if there is none.
    int sectionTagged(const QStringList &tags, int from, bool forward) const;

private:
    Database &m_database;
};

} // namespace glovebox
