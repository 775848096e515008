#include "core/model/ideas.h"

namespace glovebox {

QString drawIdea(const Position &position, const QString &topic, int character, QStringList &seen,
                 QRandomGenerator &random) {
    QStringList all = position.game().ideas(topic);
    for (const OwnIdea &own : position.table().ownIdeas)
        if (own.topic == topic)
            all.append(own.name);
    if (all.isEmpty())
        return {};

    QStringList fresh = all;
    fresh.removeIf([&](const QString &idea) { return seen.contains(idea); });
    if (fresh.isEmpty()) {
        seen.clear();
        fresh = all;
    }
    const auto anyOf = [&](const QStringList &choices) { return choices[random.bounded(choices.size())]; };
    seen.append(anyOf(fresh));

    const QHash<QString, QStringList> words = position.state().ideaWords(character, position.table());
    QString idea;
    forEachPart(seen.constLast(), [&](const QString &part, bool isGap) {
        idea += isGap ? anyOf(words.value(part.trimmed().toLower(), {'{' + part + '}'})) : part;
    });
    if (seen.constLast().startsWith('{'))
        idea[0] = idea[0].toUpper();
    return idea;
}

} // namespace glovebox
