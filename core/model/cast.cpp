#include "core/model/cast.h"

#include "core/model/game.h"
#include "core/model/words_in_text.h"

namespace glovebox {

QList<CastMember> wholeCast(const GameState &state, const Archive &archive) {
    QList<CastMember> cast = state.cast();
    QList<Record> records = archive.records(shelves::cast, {.size = std::numeric_limits<int>::max()});
    std::ranges::reverse(records);
    for (const Record &record : records)
        cast.append(json::as<CastMember>(record.value, shelves::cast));
    return cast;
}

std::optional<CastMember> castMember(int id, const GameState &state, const Archive &archive) {
    for (const CastMember &member : state.cast())
        if (member.id == id)
            return member;
    return json::as<std::optional<CastMember>>(archive.record({shelves::cast, id}), shelves::cast);
}

QList<Mention> findMentions(const QString &text, const QList<CastMember> &cast) {
    QHash<QChar, QList<const CastMember *>> byInitial;
    for (const CastMember &member : cast)
        if (!member.name.isEmpty())
            byInitial[member.name.front().toCaseFolded()].append(&member);

    QList<Mention> mentions;
    for (qsizetype at = text.indexOf('@'); at >= 0 && at + 1 < text.size(); at = text.indexOf('@', at + 1)) {
        // An address such as ana@example.org mentions nobody.
        if (at > 0 && joinsWords(text[at - 1]))
            continue;
        Mention best;
        for (const CastMember *member : byInitial.value(text[at + 1].toCaseFolded())) {
            const qsizetype end = at + 1 + member->name.size();
            const bool fits = QStringView(text).mid(at + 1).startsWith(member->name, Qt::CaseInsensitive) &&
                              (end == text.size() || !joinsWords(text[end]) || !joinsWords(text[end - 1]));
            if (fits && end - at > best.length)
                best = {static_cast<int>(at), static_cast<int>(end - at), member->id};
        }
        if (best.length > 0) {
            mentions.append(best);
            at += best.length - 1;
        }
    }
    return mentions;
}

} // namespace glovebox
