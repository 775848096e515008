#include "app/viewmodels/log_model.h"

namespace glovebox {

QList<QJsonObject> LogModel::read(const Story &story, Page page) const {
    const Table &table = story.position.table();
    const qint64 start = table.currentScene != 0 ? story::place(table.section()) : 0;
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

} // namespace glovebox
