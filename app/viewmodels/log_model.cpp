#include "app/viewmodels/log_model.h"

namespace glovebox {

QList<QJsonObject> LogModel::read(Page page) const {
    // Laying out a whole chapter in the margin would hold up play.
    constexpr qsizetype longestShown = 4000;
    const CampaignFile &file = session()->file();
    const int scene = session()->shown().table().currentScene;
    QList<QJsonObject> rows;
    for (const Record &record :
         scene != 0 ? file.recordsInScene(shelves::line, scene, page) : file.records(shelves::line, page)) {
        const Line line = file.line(record.value);
        rows.append({{"id", record.id},
                     {"kind", line.kind},
                     {"told", styled(line)},
                     {"prose", line.prose.size() > longestShown ? line.prose.left(longestShown) + u'…' : line.prose}});
    }
    return rows;
}

} // namespace glovebox
