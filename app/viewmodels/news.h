#pragma once

#include "core/model/entry.h"
#include "core/model/position.h"

namespace glovebox {

QJsonArray rollsView(const QList<Roll> &rolls, const Narrator &narrator);

/// What an entry did, in plain text.
QString sentencesOf(const Entry &entry, const Narrator &narrator);

/// The scene's last throw as `rolls`, and its last event as `told` and `headline`, from entries with the newest first.
/// `overtaken` says that the event came after the throw.
QJsonObject newsView(const QList<Entry> &latest, const Position &position);

} // namespace glovebox
