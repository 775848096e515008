#pragma once

#include "core/games/shifting-gears/contest.h"

namespace glovebox::shifting_gears {

enum class RaceKind { Drag, Long, Highway };
GLOVEBOX_ENUM(RaceKind, "drag", "long", "highway")

constexpr int longestRace = 60;
constexpr int largestLead = 50;

/// The agreed end of a race: after `rounds`, or as soon as someone leads all others by `lead`, if that is not 0.
struct Finish {
    RaceKind kind = RaceKind::Drag;
    int rounds = 3;
    int lead = 0;
    GLOVEBOX_FIELDS(kind, rounds, lead)

    static Finish standard(RaceKind kind, const HouseRules &rules);
};

struct Complication {
    int seat = 0;
    int against = 0; ///< A racer, or 0 for the whole field.
    int round = 0;
    GLOVEBOX_FIELDS(seat, against, round)
};

struct Placing {
    int racer = 0;
    int place = 0; ///< 0 for one who dropped out.
    int prize = 0;
    GLOVEBOX_FIELDS(racer, place, prize)
};

struct PhotoRoll {
    int racer = 0;
    Faces faces;
    GLOVEBOX_FIELDS(racer, faces)
};

enum class RacePhase { Grid, Running, Photo, Done };
GLOVEBOX_ENUM(RacePhase, "grid", "running", "photo", "done")

/// A race scene, at its latest race.
struct Race {
    int scene = 0;
    int number = 1;
    RacePhase phase = RacePhase::Grid;
    Finish finish = {};
    int round = 0;
    int began = 0;
    QList<Side> sides = {};
    QList<int> droppedOut = {};
    QList<Complication> complications = {};
    QList<int> tied = {}; ///< Those still in the photo finish.
    QList<PhotoRoll> photo = {};
    QList<Placing> podium = {};
    GLOVEBOX_FIELDS(scene, number, phase, finish, round, began, sides, droppedOut, complications, tied, photo, podium)

    bool has(int racer) const;
    /// The side of a racer who is still in the race, or a refusal.
    Side &sideOf(const Racer &racer);
    /// Pools follow the sheets until the first roll fixes them.
    int poolOf(const Side &side, const Racer &racer) const { return round == 0 ? racer.racePool() : side.pool; }
    QList<Side> running() const;
    QList<int> leaders() const;
    /// Whether closing the open round ends the race.
    bool isAtTheLine() const;
    /// The dice that a pool rolls in the coming round, after complications.
    int nextRoundDice(int racer, int pool, const HouseRules &rules) const;
    /// Places and prizes, with `winner` first whatever the points.
    QList<Placing> placings(int winner, const HouseRules &rules) const;
};

/// What decides a photo finish: the best match, or the face where all those tied have a single die.
int photoScore(const Faces &faces, bool allSingleDice);

} // namespace glovebox::shifting_gears
