#pragma once

#include "tests/fuzz/json_mutator.h"
#include "tests/support/memory_game.h"

// The fuzzers of actions and of states read the same input: {"state": a saved position, "actions": [...]}.

namespace glovebox::fuzz {

/// Each game's words are kept apart.
JsonMutator &mutatorFor(const QJsonObject &input);

/// The position after all the actions that aren't refused, or nothing if the state is.
std::optional<Position> replay(const QJsonObject &input);

/// Replays the input, and aborts unless every line reads as a sentence and the result saves, loads, undoes and shows.
void replayAndCheck(const QJsonObject &input);

} // namespace glovebox::fuzz
