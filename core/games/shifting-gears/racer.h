#pragma once

#include "core/dice/faces.h"
#include "core/model/character.h"

#include <array>

namespace glovebox::shifting_gears {

enum class Attribute { Racing, Responsibility, Relationships };
GLOVEBOX_ENUM(Attribute, "racing", "responsibility", "relationships")
inline constexpr std::array allAttributes{Attribute::Racing, Attribute::Responsibility, Attribute::Relationships};

enum class Resource { Car, Job, Friends };
GLOVEBOX_ENUM(Resource, "car", "job", "friends")
inline constexpr std::array allResources{Resource::Car, Resource::Job, Resource::Friends};

/// The resource that starts from a roll of this attribute.
constexpr Resource resourceFrom(Attribute attribute) {
    return static_cast<Resource>(attribute);
}

constexpr int attributeDice = 13;
constexpr int startingSkills = 8;
constexpr int oldestAge = 27;

// Ceilings far above real play, which keep every roll within the limit for dice.
constexpr int largestAttribute = 100;
constexpr int largestResource = 200;
constexpr int mostVictoryDice = 1'000'000;
constexpr int mostPoints = 10'000;

struct Attributes {
    int racing = 1;
    int responsibility = 1;
    int relationships = 1;
    GLOVEBOX_FIELDS(racing, responsibility, relationships)

    int &operator[](Attribute which) {
        return *std::array{&racing, &responsibility, &relationships}.at(static_cast<std::size_t>(which));
    }
    int operator[](Attribute which) const { return Attributes(*this)[which]; }

    int total() const { return racing + responsibility + relationships; }
    /// The larger of the other two attributes.
    int skillLimit(Attribute which) const;
    /// The two largest attributes together.
    int troubleDice() const;
};

struct Resources {
    int car = 0;
    int job = 0;
    int friends = 0;
    GLOVEBOX_FIELDS(car, job, friends)

    int &operator[](Resource which) { return *std::array{&car, &job, &friends}.at(static_cast<std::size_t>(which)); }
    int operator[](Resource which) const { return Resources(*this)[which]; }

    /// Never below 0.
    void change(Resource which, int by);
};

struct Objection {
    int id = 0; ///< Ids rise, which tells whether it came before a contest began.
    int seat = 0;
    QString reason;
    GLOVEBOX_FIELDS(id, seat, reason)
};

struct Skill {
    int id = 0;
    Attribute attribute = Attribute::Racing;
    QString name;
    QString note = {};
    QStringList earlier = {};
    QList<Objection> objections = {};
    GLOVEBOX_FIELDS(id, attribute, name, note, earlier, objections)
};

/// A friend or relative, or a part fitted to the car.
struct Item {
    int id = 0;
    QString name;
    QString about;
    GLOVEBOX_FIELDS(id, name, about)
};

struct Racer : Character {
    Attributes attributes = {};
    Resources resources = {};
    QList<Faces> resourceRolls = {}; ///< Empty until a draft's resources are rolled.
    int victory = 0;
    int wins = 0;
    QList<Skill> skills = {};
    int bossId = 0; ///< The boss is a detail, and goes by this id in the cast.
    QList<Item> people = {};
    QList<Item> parts = {};
    GLOVEBOX_FIELDS(id, seat, status, name, attributes, resources, resourceRolls, victory, wins, skills, details,
                    bossId, people, parts)

    int racePool() const { return attributes.racing + resources.car; }
    int skillsUnder(Attribute attribute) const;
    int flaggedSkills() const;
    /// Year, make and model, as far as they are known.
    QString carName() const;

    Skill &skill(const Ref &ref);
    const Skill &skill(const Ref &ref) const;
};

/// The keys of Racer::details.
const QStringList &detailKeys();

} // namespace glovebox::shifting_gears
