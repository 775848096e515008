#include "app/viewmodels/history_model.h"

#include "core/model/typed_text.h"

#include <QLocale>

namespace glovebox {

QList<QJsonObject> HistoryModel::read(Page page) const {
    QList<QJsonObject> rows;
    for (const Entry &entry : session()->file().history(page)) {
        QStringList told;
        for (const Line &line : entry.lines)
            told.append(styled(line) +
                        (line.prose.isEmpty() ? "" : " <i>" + excerpt(line.prose).toHtmlEscaped() + "</i>"));
        rows.append({{"id", entry.id},
                     {"when", QLocale().toString(entry.at.toLocalTime(), Text::tr("d MMM, HH:mm"))},
                     {"seat", entry.seat},
                     {"standing", keyOf(entry.standing)},
                     {"told", told.join("<br>")},
                     {"rolls", rollsToJson(entry.rolls)}});
    }
    return rows;
}

} // namespace glovebox
