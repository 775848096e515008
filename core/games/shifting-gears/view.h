#pragma once

#include "core/games/shifting-gears/state.h"
#include "core/model/action_table.h"

namespace glovebox::shifting_gears {

/// The state with everything that the rules derive from it, so that no screen works a rule out for itself.
QJsonObject view(const State &state, const Table &table);

using Questions = ActionTable<QJsonValue, const State &, const Table &>;

/// What screens ask only when they need it: odds, and the meaning of a choice not yet made.
const Questions &questions();

} // namespace glovebox::shifting_gears
