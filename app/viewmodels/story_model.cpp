#include "app/viewmodels/story_model.h"

namespace glovebox {
namespace {

QJsonObject headingView(const Heading &heading) {
    return {{"section", heading.section},
            {"place", story::place(heading.section)},
            {"evening", heading.evening},
            {"title", heading.title},
            {"caption", heading.caption},
            {"scene", heading.scene.isEmpty() ? QJsonValue() : heading.scene},
            {"target", QJsonObject{{story::isScene(heading.section) ? "scene" : "after", heading.section / 2}}}};
}

} // namespace

StoryModel::StoryModel(QObject *parent) : PagedModel(parent) {
    connect(this, &StoryModel::foldingChanged, this, &PagedModel::sourceChanged);
}

int StoryModel::rowOfLine(int id) {
    constexpr int furthestAhead = 300;
    const int last = rowCount() + furthestAhead;
    for (int row = 0; row < last; ++row) {
        if (row == rowCount())
            fetchMore({});
        if (row == rowCount())
            break;
        if (data(index(row), Qt::UserRole).toJsonObject().value("line")["id"].toInt() == id)
            return row;
    }
    return -1;
}

QList<QJsonObject> StoryModel::read(const Story &story, Page page) const {
    // Rows go by falling id, and the story by rising place.
    const qint64 after = page.before > 0 ? static_cast<qint64>(m_from) - 1 : -page.before;
    QList<QJsonObject> rows;
    story.read(after, m_filter, [&](const StoryItem &item) {
        const int section = story::sectionAt(item.place);
        const bool shown = item.line && (item.line->weight != Weight::Detail || m_unfolded.contains(section));
        const bool first = page.before > 0 && rows.isEmpty();
        if (shown || item.heading || first) {
            QJsonObject row{{"id", -item.place}, {"opensEvening", item.opensEvening}};
            // Wherever reading starts, it says which scene that is.
            row["heading"] = item.heading || first ? headingView(item.heading ? *item.heading : story.heading(section))
                                                   : QJsonValue();
            row["line"] = shown ? lineView(*item.line, story) : QJsonValue();
            rows.append(row);
        }
        return rows.size() < page.size;
    });
    return rows;
}

QList<QJsonObject> ContentsModel::read(const Story &story, Page page) const {
    const int pastTheLast = story::sectionOfScene(story.position.table().bookkeeping.lastScene + 1);
    QList<QJsonObject> rows;
    for (int section = static_cast<int>(std::min<qint64>(page.before, pastTheLast));
         rows.size() < page.size && (section = story.sectionBefore(section, m_filter)) > 0;)
        rows.emplace_back(headingView(story.heading(section)))["id"] = section;
    return rows;
}

} // namespace glovebox
