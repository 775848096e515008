#pragma once

#include "core/model/game.h"

namespace glovebox::gears {

/// Gears, by Michael Wolf.
const Game &game();

const Wording &wording();
Rulebook rulebook();

} // namespace glovebox::gears
