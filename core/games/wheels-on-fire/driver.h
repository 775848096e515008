#pragma once

#include "core/games/wheels-on-fire/equipment.h"
#include "core/model/character.h"

namespace glovebox::wheels {

constexpr int abilityCount = 5;
constexpr int usualBest = 5;
constexpr int largestNumber = 100'000'000;

/// A driver's abilities, in the order of the hit locations. Their names are the table's to change.
enum class Ability { Balls, Muscle, Reflexes, Brains, Cool };
GLOVEBOX_ENUM(Ability, "balls", "muscle", "reflexes", "brains", "cool")

struct Rating {
    int rank = 1;
    int lost = 0;
    int stunned = 0;
    GLOVEBOX_FIELDS(rank, lost, stunned)

    int dice() const { return std::max(0, rank - lost - stunned); }
    /// Loses dice from the top until their ranks cover the damage, and says how many.
    int wound(int damage, bool stun);
};

/// A driver's or a vehicle's five ratings.
struct Body {
    QList<Rating> ratings = QList<Rating>(abilityCount);
    bool destroyed = false;
    GLOVEBOX_FIELDS(ratings, destroyed)

    bool isDisabled() const;
    /// Where a hit lands on this face of a d10: further down the list past any disabled rating. -1 if all are.
    int locate(int face) const;
    /// The points that creation counts, to which a rank of 6 adds nothing unless `sixesCount`.
    int points(bool sixesCount) const;
};

struct Mount {
    Weapon weapon = Weapon::Missile;
    int count = 0;
    int ammo = 0;
    GLOVEBOX_FIELDS(weapon, count, ammo)
};

struct Bonus {
    Feature feature = Feature::Atv;
    std::optional<Part> part; ///< For engineering and nanobots.
    QString terrain;          ///< An ATV that names one is immune to it, in place of ignoring a point of any.
    GLOVEBOX_FIELDS(feature, part, terrain)
};

struct Quality {
    QString name;
    bool major = false;
    GLOVEBOX_FIELDS(name, major)
};

struct Driver : Character {
    Body body = {};
    QMap<QString, int> skills = {};
    QList<Quality> qualities = {};
    QList<Power> powers = {};
    Body vehicle = {};
    QList<Mount> mounts = {};
    QList<Bonus> bonuses = {};
    int fuelUsed = 0;
    int glory = 0;
    int glorySpent = 0; ///< On improvements. Until there is some, the sheet must still be a starting one.
    int money = 0;
    int wins = 0;
    int carried = 0;
    GLOVEBOX_FIELDS(id, seat, status, name, details, body, skills, qualities, powers, vehicle, mounts, bonuses,
                    fuelUsed, glory, glorySpent, money, wins, carried)

    const Rating &operator[](Ability ability) const { return body.ratings[std::to_underlying(ability)]; }
    const Rating &operator[](Part part) const { return vehicle.ratings[std::to_underlying(part)]; }
    Rating &rating(Part part) { return vehicle.ratings[std::to_underlying(part)]; }

    bool has(Feature feature, std::optional<Part> part = {}) const;
    Mount mount(Weapon weapon) const;
    int weaponCount() const;
    int weaponRoom() const { return 8 - (*this)[Part::Handling].rank; }
    int skillPoints() const;
    int grandSkills() const;
    /// How many of creation's two picks the sheet takes.
    int picks() const;
    int terrainPenalty(int penalty, const QString &terrain) const;
};

} // namespace glovebox::wheels
