#pragma once

#include "core/games/wheels-on-fire/driver.h"

namespace glovebox::wheels {

constexpr int standardDifficulty = 6;
constexpr int hardest = 10;

struct Leg {
    QString name;
    int difficulty = standardDifficulty;
    int successes = 1;
    QString terrain = {};
    std::optional<int> penalty = {};
    GLOVEBOX_FIELDS(name, difficulty, successes, terrain, penalty)
};

struct Stunt {
    QString name;
    int difficulty = standardDifficulty;
    int glory = 0;
    GLOVEBOX_FIELDS(name, difficulty, glory)
};

enum class RunKind { Legs, Laps, Arena, Chase };
GLOVEBOX_ENUM(RunKind, "legs", "laps", "arena", "chase")

/// Laps and arenas are run as one leg, whose difficulty is the course's own.
struct Course {
    int id = 0;
    QString name = {};
    RunKind kind = RunKind::Legs;
    int glory = 0;
    int prize = 0;
    int laps = 100;
    int difficulty = 5;
    QList<Leg> legs = {};
    QList<Stunt> stunts = {};
    GLOVEBOX_FIELDS(id, name, kind, glory, prize, laps, difficulty, legs, stunts)
};

struct Entrant {
    int driver = 0;
    int leg = 0;
    int progress = 0;
    int slowedBy = 0; ///< Steps on this leg, each easier and longer.
    int spedBy = 0;
    int glory = 0; ///< Gained in this run, and so there to be stolen.
    int blinded = 0;
    int blindTurns = 0;
    int finishedTurn = 0;
    int lastSuccesses = 0;
    int outAt = 0; ///< The order in which they went out, from 1.
    GLOVEBOX_FIELDS(driver, leg, progress, slowedBy, spedBy, glory, blinded, blindTurns, finishedTurn, lastSuccesses,
                    outAt)

    bool isRunning() const { return finishedTurn == 0 && outAt == 0; }
};

struct Trap {
    Weapon weapon = Weapon::Mines;
    int owner = 0;
    int leg = 0;
    int left = 0;
    GLOVEBOX_FIELDS(weapon, owner, leg, left)
};

/// A roll that may end a chase, there to be taken or let go.
enum class Opening { None, Escape, Catch };
GLOVEBOX_ENUM(Opening, "none", "escape", "catch")

/// A race, duel or chase.
struct Run {
    int scene = 0;
    Course course = {};           ///< Its stunts are those still unclaimed.
    QList<Entrant> entrants = {}; ///< In turn order.
    int quarry = 0;
    int turn = 1;
    int current = 0; ///< A position among the entrants.
    bool speedRolled = false;
    bool acted = false;
    QList<Trap> traps = {};
    Opening opening = Opening::None;
    QList<int> places = {}; ///< Drivers from the winner down, once it is over.
    GLOVEBOX_FIELDS(scene, course, entrants, quarry, turn, current, speedRolled, acted, traps, opening, places)

    bool isOver() const { return !places.isEmpty(); }
    bool isRace() const { return course.kind == RunKind::Legs || course.kind == RunKind::Laps; }
    /// The leg that an entrant is on; past the last one, that one.
    Leg legOf(const Entrant &entrant) const {
        return course.legs.value(std::min<qsizetype>(entrant.leg, course.legs.size() - 1));
    }
    int needed(const Entrant &entrant) const { return legOf(entrant).successes + entrant.slowedBy - entrant.spedBy; }
    int difficulty(const Entrant &entrant) const {
        return legOf(entrant).difficulty - entrant.slowedBy + entrant.spedBy;
    }
    /// Successes from the start.
    int distance(const Entrant &entrant) const;
    /// Whether this is a pursuer who has come as far as a pursuer may.
    bool isOnQuarrysLeg(const Entrant &entrant) const;
    /// The quarry's lead over the nearest pursuer still running, in successes.
    int lead() const;
};

constexpr int escapingLead = 5;

enum class Effect { Plain, Caltrops, Smoke, Stun, Fall };
GLOVEBOX_ENUM(Effect, "plain", "caltrops", "smoke", "stun", "fall")

/// A Threat on its way to being a wound. Glory can be spent at each step, so each is an action.
struct Harm {
    int target = 0;
    bool toVehicle = true;
    int dice = 0;
    int carried = 0;
    int source = 0; ///< The driver who may add Glory to the damage.
    Effect effect = Effect::Plain;
    int armour = 0;
    int wound = 0;
    int location = 0; ///< The face of the d10, once the damage has got through.
    int scene = 0;    ///< The one in which it arose, or 0 between scenes.
    GLOVEBOX_FIELDS(target, toVehicle, dice, carried, source, effect, armour, wound, location, scene)
};

struct State {
    QList<Driver> characters;
    bool postCollapse = true;
    bool gritty = false;
    QList<Course> courses;
    QList<Run> runs;
    QList<Harm> harms;
    GLOVEBOX_FIELDS(characters, postCollapse, gritty, courses, runs, harms)
};

} // namespace glovebox::wheels
