#pragma once

#include "core/model/json_fields.h"

#include <array>

/// The author's own lists. The wording names each entry under its key, and explains it under `<key>.about`.
namespace glovebox::wheels {

/// A vehicle's abilities, in the order of the hit locations.
enum class Part { Sensors, Armour, Special, Speed, Handling };
GLOVEBOX_ENUM(Part, "sensors", "armour", "special", "speed", "handling")

/// The last two are attacks that every vehicle has.
enum class Weapon { Missile, Homing, Autocannon, MachineGun, Mines, Caltrops, Molotov, Spar, Oil, Gas, Signature, Ram };
GLOVEBOX_ENUM(Weapon, "missile", "homing-missile", "autocannon", "machine-gun", "mines", "caltrops", "molotovs",
              "ramming-spar", "oil-slick", "poison-gas", "signature", "ram")
constexpr int mountedWeapons = 10;
constexpr int shotsInMount = 5;

enum class Reach { Contact, Short, Medium, Long, SmallTrap, MediumTrap, LargeTrap };

struct WeaponFacts {
    int accuracy;
    int damage;
    Reach reach;
    bool usesAmmo = true;

    bool isTrap() const { return reach >= Reach::SmallTrap; }
};

constexpr WeaponFacts factsOf(Weapon weapon) {
    constexpr std::array<WeaponFacts, 12> facts{{
        {2, 5, Reach::Medium},
        {3, 3, Reach::Long},
        {0, 7, Reach::Medium},
        {1, 1, Reach::Short, false},
        {0, 10, Reach::SmallTrap},
        {0, 5, Reach::MediumTrap},
        {0, 2, Reach::Short},
        {0, 0, Reach::Contact, false},
        {0, 0, Reach::LargeTrap},
        {0, 10, Reach::Contact},
        {0, 0, Reach::Contact, false},
        {0, 0, Reach::Contact, false},
    }};
    return facts.at(static_cast<std::size_t>(weapon));
}

enum class Feature { NextGeneration, Nanobots, PowerPlant, Hovering, LifeSupport, Atv, Uplink, Ejection };
GLOVEBOX_ENUM(Feature, "next-generation", "nanobots", "kr-power-plant", "hovering", "life-support", "atv",
              "satellite-uplink", "ejection-system")

inline bool needsPart(Feature feature) {
    return feature == Feature::NextGeneration || feature == Feature::Nanobots;
}

enum class Power {
    AuraSight,
    DangerSense,
    Empathy,
    Healing,
    Precognition,
    Pyrokinesis,
    RemoteViewing,
    Telekinesis,
    Telepathy,
    Teleportation
};
GLOVEBOX_ENUM(Power, "aura-sight", "danger-sense", "empathy", "healing", "precognition", "pyrokinesis",
              "remote-viewing", "telekinesis", "telepathy", "teleportation")

constexpr bool isKnownBeforeCollapse(Power power) {
    return power == Power::DangerSense || power == Power::Empathy;
}

} // namespace glovebox::wheels
