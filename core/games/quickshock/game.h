#pragma once

#include "core/model/game.h"

namespace glovebox::quickshock {

/// QuickShock GUMSHOE, by Robin D. Laws.
const Game &game();

const Wording &wording();
Wording starterWording();
Rulebook rulebook();

} // namespace glovebox::quickshock
