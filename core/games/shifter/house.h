#pragma once

#include "core/model/rulebook.h"

/// Every number and list in our rulings.
namespace glovebox::shifter::house {

constexpr HouseRule skillPoints{"skill-points", 24, 0, 100};
constexpr HouseRule skillHighest{"skill-highest", 3, 1, 10};
constexpr HouseRule smallChange{"small-change", 5, 1, 50};
constexpr HouseRule largeChange{"large-change", 20, 1, 50};

HouseList cardValues();
HouseList families();

} // namespace glovebox::shifter::house
