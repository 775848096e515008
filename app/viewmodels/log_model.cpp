#include "app/viewmodels/log_model.h"

namespace glovebox {

QList<QJsonObject> LogModel::read(const Story &story, Page page) const {
    const Table &table = story.position.table();
    if (table.currentScene == 0)
        return latest(story, page);
    const qint64 start = story::place(table.section());
    qint64 before = std::min(page.before, story::place(table.section() + 1));
    QList<QJsonObject> rows;
    for (QList<Record> records;
         rows.size() < page.size &&
         !(records = story.file.storyBetween(before, start, page.size - static_cast<int>(rows.size()))).isEmpty();) {
        for (const Record &record : std::as_const(records)) {
            before = story::placeOf(record.value);
            if (record.key.shelf != shelves::line)
                continue;
            if (const Line line = story.file.keepsakes().line(record.value); !line.isErased())
                rows.append({{"id", before}, {"line", lineView(line, story, false)}});
        }
    }
    return rows;
}

QList<QJsonObject> LogModel::latest(const Story &story, Page page) const {
    QList<QJsonObject> rows;
    Page older{page.before / Line::idsInEntry + 1, page.size};
    for (QList<Entry> entries; rows.size() < page.size && !(entries = story.file.history().entries(older)).isEmpty();
         older.before = entries.constLast().id) {
        for (const Entry &entry : std::as_const(entries)) {
            // An undo or redo names the line that it reverses.
            if (entry.standing != Standing::Done)
                continue;
            for (auto told = entry.lines.crbegin(); told != entry.lines.crend() && rows.size() < page.size; ++told) {
                // Only what the story still holds, and in its present wording.
                const QJsonValue value = story.file.record({shelves::line, told->id});
                if (told->id >= page.before || !value.isObject())
                    continue;
                if (const Line line = story.file.keepsakes().line(value); !line.isErased())
                    rows.append({{"id", line.id}, {"line", lineView(line, story, false)}});
            }
        }
    }
    return rows;
}

} // namespace glovebox
