#pragma once

#include <exception>
#include <functional>

namespace glovebox {

/// Hears how far a job is, from 0 to 1, and may throw CalledOff.
using Progress = std::function<void(double share)>;

struct CalledOff : std::exception {};

inline void unheard(double /*share*/) {}

} // namespace glovebox
