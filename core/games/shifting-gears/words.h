#pragma once

#include "core/games/shifting-gears/game.h"

namespace glovebox::shifting_gears {

/// An attribute, resource or kind of race as an argument of a log line.
template <HasKeys Enum> QJsonObject term(Enum value) {
    return said::phrase(keyOf(value));
}

template <HasKeys Enum> QString nameOf(Enum value) {
    return Narrator(wording()).plain(keyOf(value));
}

} // namespace glovebox::shifting_gears
