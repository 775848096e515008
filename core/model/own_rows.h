#pragma once

#include "core/model/play.h"

/// The rows that a table adds to a house list have ids that mean nothing in another campaign, so they travel in the
/// file of a character who uses them, under `ownRows`.
namespace glovebox {

constexpr const char *ownRowPrefix = "own-";

/// An exported character, with the table's own rows that it uses, and any that those use in turn.
QJsonObject withOwnRows(QJsonObject character, const Table &table, const Game &game);

/// Matches each row that came with a character to one with the same name and cells, or else adds it. Gives the
/// character in this campaign's ids.
QJsonObject adoptOwnRows(QJsonObject character, Play &play);

} // namespace glovebox
