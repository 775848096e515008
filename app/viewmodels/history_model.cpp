#include "app/viewmodels/history_model.h"

#include "app/export/story_markup.h"
#include "core/model/typed_text.h"

#include <QLocale>

namespace glovebox {

QList<QJsonObject> HistoryModel::read(const Story &story, Page page) const {
    QList<QJsonObject> rows;
    for (const Entry &entry : story.file.history().entries(page)) {
        QStringList told;
        int erasable = 0;
        for (const Line &line : entry.lines) {
            const QString prose = line.isErased() ? Text::tr("(erased)") : excerpt(line.prose.text);
            told.append(toldHtml(line, story.narrator, seatColours()) +
                        (prose.isEmpty() ? "" : " <i>" + prose.toHtmlEscaped() + "</i>"));
            if (line.proseId != 0 || line.pictureId != 0)
                erasable = line.note();
        }
        rows.append({{"id", entry.id},
                     {"when", QLocale().toString(entry.at.toLocalTime(), Text::tr("d MMM, HH:mm"))},
                     {"seat", entry.seat},
                     {"standing", keyOf(entry.standing)},
                     {"told", told.join("<br>")},
                     {"erasable", erasable},
                     {"rolls", rollsToJson(entry.rolls)}});
    }
    return rows;
}

} // namespace glovebox
