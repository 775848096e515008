#pragma once

#include "core/model/rulebook.h"

namespace glovebox::quickshock::house {

constexpr HouseRule occultAdventure{"occult-adventure", 0};
constexpr HouseRule majorAtTwo{"major-at-two", 0};
constexpr HouseRule generalPoints{"general-points", 32, 0, 100};
constexpr HouseRule packageCount{"package-count", 2, 1, 6};
constexpr HouseRule pushCount{"push-count", 2, 0, 10};
constexpr HouseRule scenarioReward{"scenario-reward", 1, 0, 10};
constexpr HouseRule abilityCost{"ability-cost", 2, 0, 10};

HouseList generals();
HouseList abilities();
HouseList packages();
HouseList foes();
HouseList hazards();
HouseList cards();
/// The Difficulties and Tolls of each threat: one list for each kind of hero, under the key of its Setting.
QList<HouseList> threatTables();

} // namespace glovebox::quickshock::house
