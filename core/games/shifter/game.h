#pragma once

#include "core/model/game.h"

namespace glovebox::shifter {

/// Shifter, by Chris Bateman.
const Game &game();

const Wording &wording();
Rulebook rulebook();

} // namespace glovebox::shifter
