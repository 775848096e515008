#pragma once

#include "core/model/game.h"

namespace glovebox {

const QList<const Game *> &games();

/// The game with this key, or a refusal that lists the keys.
const Game &gameCalled(const QString &key);

} // namespace glovebox
