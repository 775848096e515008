#include "tests/support/random_player.h"

namespace glovebox::test {

RandomPlayer wheelsOnFirePlayer() { return {}; }

} // namespace glovebox::test
