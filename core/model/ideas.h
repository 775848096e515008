#pragma once

#include "core/model/position.h"

namespace glovebox {

/// Draws an idea from the game's list and the table's own, filled in for a character. `seen` holds what has been
/// drawn; nothing comes twice until the list runs out.
QString drawIdea(const Position &position, const QString &topic, int character, QStringList &seen,
                 QRandomGenerator &random);

} // namespace glovebox
