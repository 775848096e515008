#pragma once

#include "core/model/rulebook.h"

/// Every number and switch in our rulings: key, standard value, lowest, highest.
namespace glovebox::shifting_gears::house {

constexpr HouseRule skillLimitInPlay{"skill-limit-in-play", 1};
constexpr HouseRule playersForScene{"players-for-scene", 2, 2, 8};

constexpr HouseRule boostAddsDice{"boost-adds-dice", 0};
constexpr HouseRule boostDice{"boost-dice", 3, 1, 10};
constexpr HouseRule boostsInRound{"boosts-in-round", 1, 0, 5};
constexpr HouseRule skillUses{"skill-uses", 1, 1, 10};

constexpr HouseRule everyRacePays{"every-race-pays", 1};
constexpr HouseRule complicationsEach{"complications-each", 1, 0, 10};
constexpr HouseRule complicationDice{"complication-dice", 3, 0, 20};
constexpr HouseRule complicationsCounted{"complications-counted", 2, 1, 8};
constexpr HouseRule smallestPool{"smallest-pool", 1, 1, 10};
constexpr HouseRule dropOutPrize{"drop-out-prize", 1, 0, 12};
constexpr HouseRule roadLength{"road-length", 20, 1, 60};

constexpr HouseRule lifeRounds{"life-rounds", 3, 1, 10};
constexpr HouseRule lifeGain{"life-gain", 1, 0, 5};
constexpr HouseRule lifeRaisesCar{"life-raises-car", 0};
constexpr HouseRule lifeLoss{"life-loss", 1, 0, 5};
constexpr HouseRule buyOffPrice{"buy-off-price", 1, 1, 5};

constexpr HouseRule upgradesInScene{"upgrades-in-scene", 1, 1, 5};
constexpr HouseRule smallestResource{"smallest-resource", 1, 0, 5};
constexpr HouseRule gainIsOne{"gain-is-one", 0};
constexpr HouseRule selfBurnAlsoPays{"self-burn-also-pays", 0};

} // namespace glovebox::shifting_gears::house
