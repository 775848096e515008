#include "app/viewmodels/news.h"

namespace glovebox {
namespace {

QString sentencesWeighing(const Entry &entry, const Narrator &narrator, const QList<Weight> &weights) {
    QStringList sentences;
    for (const Line &line : entry.lines)
        if (weights.contains(line.weight))
            sentences.append(narrator.summary(line));
    return sentences.join(' ');
}

bool isNews(const Entry &entry) {
    const auto matters = [](const Line &line) { return line.weight >= Weight::Story && !line.isNote(); };
    return !entry.rolls.isEmpty() || std::ranges::any_of(entry.lines, matters);
}

} // namespace

QJsonArray rollsView(const QList<Roll> &rolls, const Narrator &narrator) {
    QJsonArray views;
    for (const auto &stored : rollsToJson(rolls)) {
        QJsonObject view = stored.toObject();
        view["id"] = view.value("tag");
        view["who"] = narrator.nameOf(view["character"].toInt());
        view["purpose"] = narrator.plain(view["purpose"].toString());
        views.append(view);
    }
    return views;
}

QString sentencesOf(const Entry &entry, const Narrator &narrator) {
    QStringList sentences;
    for (const Line &line : entry.lines)
        if (line.weight != Weight::Bookkeeping || sentences.isEmpty())
            sentences.append(narrator.summary(line));
    return sentences.join(' ');
}

QJsonObject newsView(const QList<Entry> &latest, const Position &position) {
    QJsonObject news{{"rolls", QJsonArray()}, {"told", ""}, {"headline", ""}, {"overtaken", false}};
    const Narrator narrator = position.narrator();
    const int scene = position.table().currentScene;
    bool isTold = false;
    for (const Entry &entry : latest) {
        const bool isHere = scene == 0 || entry.lines.value(0).section == story::sectionOfScene(scene);
        if (entry.standing != Standing::Done || !isHere || !isNews(entry))
            continue;
        if (!std::exchange(isTold, true)) {
            news["told"] = sentencesWeighing(entry, narrator, {Weight::Detail, Weight::Story});
            news["headline"] = sentencesWeighing(entry, narrator, {Weight::Headline});
            news["overtaken"] = entry.rolls.isEmpty();
        }
        if (!entry.rolls.isEmpty()) {
            news["rolls"] = rollsView(entry.rolls, narrator);
            break;
        }
    }
    return news;
}

} // namespace glovebox
