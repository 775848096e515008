#pragma once

#include "core/model/rulebook.h"

/// Every number and list in our rulings.
namespace glovebox::gears::house {

constexpr HouseRule startingPoints{"starting-points", 50, 0, 200};
constexpr HouseRule traitStart{"trait-start", 8, 1, 20};
constexpr HouseRule traitLowest{"trait-lowest", 4, 1, 20};
constexpr HouseRule traitHighest{"trait-highest", 16, 1, 30};
constexpr HouseRule traitCost{"trait-cost", 2, 0, 10};
constexpr HouseRule noviceCost{"novice-cost", 1, 0, 10};
constexpr HouseRule journeymanCost{"journeyman-cost", 2, 0, 10};
constexpr HouseRule masterCost{"master-cost", 3, 0, 10};
constexpr HouseRule talentCost{"talent-cost", 4, 0, 20};
constexpr HouseRule healingDice{"healing-dice", 1, 1, 6};
constexpr HouseRule restHealing{"rest-healing", 2, 0, 20};

HouseList traits();
HouseList skills();
HouseList talents();
HouseList packages();
HouseList difficulties();
HouseList weapons();
HouseList armour();

} // namespace glovebox::gears::house
