#include "core/storage/story_index.h"

#include "core/model/line.h"
#include "core/storage/database.h"

namespace glovebox {

void StoryIndex::add(qint64 place, const QString &words, const QStringList &tags) {
    if (!words.isEmpty())
        m_database.run("INSERT OR REPLACE INTO search (rowid, words) VALUES (?, ?)", {place, words});
    for (const QString &tag : tags)
        m_database.run("INSERT OR IGNORE INTO tags VALUES (?, ?)", {tag, place});
}

void StoryIndex::remove(qint64 place) {
    m_database.run("DELETE FROM search WHERE rowid = ?", {place});
    m_database.run("DELETE FROM tags WHERE place = ?", {place});
}

void StoryIndex::purge() {
    m_database.run("INSERT INTO search (search) VALUES ('rebuild')");
}

QList<qint64> StoryIndex::matching(const QString &query, int count) const {
    QList<qint64> places;
    m_database.each("SELECT rowid FROM search WHERE search MATCH ? ORDER BY rowid DESC LIMIT ?", {query, count},
                    [&](const Row &row) { places.append(row.number(0)); });
    return places;
}

QList<qint64> StoryIndex::tagged(const QString &tag) const {
    QList<qint64> places;
    m_database.each("SELECT place FROM tags WHERE tag = ?", {tag},
                    [&](const Row &row) { places.append(row.number(0)); });
    return places;
}

int StoryIndex::sectionTagged(const QStringList &tags, int from, bool forward) const {
    // Each tag in turn jumps to its next section, until all of them agree.
    for (qsizetype turn = 0, agreeing = 0; agreeing < tags.size() && from > 0; ++turn) {
        const QString &tag = tags[turn % tags.size()];
        const int section =
            story::sectionAt(forward ? m_database.number("SELECT min(place) FROM tags WHERE tag = ? AND place >= ?",
                                                         {tag, story::place(from)})
                                     : m_database.number("SELECT max(place) FROM tags WHERE tag = ? AND place < ?",
                                                         {tag, story::place(from + 1)}));
        agreeing = section == from ? agreeing + 1 : 1;
        from = section;
    }
    return from;
}

} // namespace glovebox
