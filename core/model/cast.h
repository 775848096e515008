#pragma once

#include "core/model/archive.h"

namespace glovebox {

class GameState;

enum class CastKind { Character, Person, Place, Thread };
GLOVEBOX_ENUM(CastKind, "character", "person", "place", "thread")

/// Someone or something that the story can mention. Characters and the people on their sheets belong to the game's
/// state; the rest are records.
struct CastMember {
    int id = 0;
    CastKind kind = CastKind::Person;
    QString name = {};
    QString about = {};
    bool settled = false; ///< A thread that is no longer open.
    GLOVEBOX_FIELDS(id, kind, name, about, settled)

    QString role = {}; ///< How a person on a sheet stands to its character.
    int seat = 0;      ///< The player whose sheet they are on.
};

/// A character's or cast member's pictures by slot, such as `portrait`.
using Likenesses = QMap<QString, int>;

/// The game's members first.
QList<CastMember> wholeCast(const GameState &state, const Archive &archive);
std::optional<CastMember> castMember(int id, const GameState &state, const Archive &archive);

/// Links each `@` to the longest name that follows it.
QList<Mention> findMentions(const QString &text, const QList<CastMember> &cast);

} // namespace glovebox
