#pragma once

#include "core/dice/distribution.h"
#include "core/dice/faces.h"

namespace glovebox {

/// The best match of a fresh pool of d6, exactly.
Distribution bestMatchOdds(int dice);

/// The best match once `dice` more d6 are thrown beside the `kept` ones, exactly.
Distribution bestMatchOdds(const Faces &kept, int dice);

} // namespace glovebox
