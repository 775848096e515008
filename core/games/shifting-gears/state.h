#pragma once

#include "core/games/shifting-gears/life.h"
#include "core/games/shifting-gears/race.h"
#include "core/model/table.h"

namespace glovebox::shifting_gears {

/// A player's place in the cycle.
struct Turn {
    int seat = 0;
    int owed = 0;  ///< Real life scenes still to come, which an absence carries over.
    int taken = 0; ///< Scenes played or passed in this cycle.
    GLOVEBOX_FIELDS(seat, owed, taken)
};

struct State {
    QList<Racer> racers;
    int cycle = 0; ///< Each race scene opens one.
    QList<Turn> turns;
    int lastDealt = 0; ///< The seat that got the last Trouble die, so that the spare ones rotate.
    QList<Race> races;
    QList<Life> lives;
    GLOVEBOX_FIELDS(racers, cycle, turns, lastDealt, races, lives)

    Racer &racer(const Ref &ref);
    const Racer &racer(const Ref &ref) const;
    /// The finished, unretired racer of a seat, if it has one.
    const Racer *racerAt(int seat) const;
    /// The racers whose players are present, in seat order.
    QList<Racer> presentRacers(const Table &table) const;

    Turn &turnOf(int seat);
    Turn turnAt(int seat) const;
    /// Present racers who are owed a scene, with the one to suggest first.
    QList<Racer> waiting(const Table &table) const;

    const Race *raceIn(int scene) const;
    const Life *lifeIn(int scene) const;
    /// The scene in play if it is of this kind, or a refusal.
    Race &race(const Table &table);
    Life &life(const Table &table);
};

} // namespace glovebox::shifting_gears
