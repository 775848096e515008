#include "tests/support/random_player.h"

namespace glovebox::test {

RandomPlayer gearsPlayer() { return {}; }

} // namespace glovebox::test
