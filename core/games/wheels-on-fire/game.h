#pragma once

#include "core/model/game.h"

namespace glovebox::wheels {

/// Wheels On Fire, by Vincent Diakuw.
const Game &game();

const Wording &wording();
Rulebook rulebook();

} // namespace glovebox::wheels
