#pragma once

#include "core/model/rulebook.h"

/// Every number and list in our rulings.
namespace glovebox::wheels::house {

constexpr HouseRule easiest{"easiest", 2, 2, 6};
constexpr HouseRule kilometresInTank{"tank", 100, 10, 1000};
constexpr HouseRule kilometresInTurn{"combat-fuel", 20, 0, 200};
constexpr HouseRule shortReach{"short-reach", 0, 0, 9};
constexpr HouseRule mediumReach{"medium-reach", 1, 0, 9};
constexpr HouseRule longReach{"long-reach", 2, 0, 9};
constexpr HouseRule smallTrap{"small-trap", 1, 1, 9};
constexpr HouseRule mediumTrap{"medium-trap", 2, 1, 9};
constexpr HouseRule largeTrap{"large-trap", 3, 1, 9};
constexpr HouseRule rerollCost{"reroll-cost", 1, 0, 10};
constexpr HouseRule largestThreat{"largest-threat", 60, 1, 300};
constexpr HouseRule diceInDay{"dice-in-day", 1, 0, 10};
constexpr HouseRule repairCost{"repair-cost", 500, 0, 5000};
constexpr HouseRule skillCost{"skill-cost", 2, 0, 20};
constexpr HouseRule abilityCost{"ability-cost", 5, 0, 20};
constexpr HouseRule weaponCost{"weapon-cost", 10, 0, 100};
constexpr HouseRule perkCost{"perk-cost", 20, 0, 100};

HouseList abilities();
HouseList skills();
HouseList difficulties();
HouseList outcomes();
HouseList threats();

} // namespace glovebox::wheels::house
