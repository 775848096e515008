#pragma once

#include "core/games/shifting-gears/contest.h"
#include "core/games/shifting-gears/upgrade.h"

namespace glovebox::shifting_gears {

/// One player's share of Trouble.
struct Hand {
    int seat = 0;
    int held = 0;
    int staked = 0;
    GLOVEBOX_FIELDS(seat, held, staked)
};

/// After `Short`, the driver chooses between paying and losing.
enum class LifePhase { Setting, Running, Short, Done };
GLOVEBOX_ENUM(LifePhase, "setting", "running", "short", "done")

enum class Outcome { Won, Level, Paid, Lost };
GLOVEBOX_ENUM(Outcome, "won", "level", "paid", "lost")

/// A real life scene.
struct Life {
    int scene = 0;
    LifePhase phase = LifePhase::Setting;
    Attribute attribute = Attribute::Responsibility;
    Resource resource = Resource::Job;
    bool friendlyRace = false;
    QString rivals = {};
    int rounds = 0;
    int round = 0;
    int began = 0;
    Side driver = {};
    Side trouble = {}; ///< Its pool is the dice staked so far.
    QList<Hand> hands = {};
    int nextToFill = 0;    ///< The hand that gives the next die when stakes fall short.
    bool declared = false; ///< The table decided the result, whatever the points.
    int pointsShort = 0;
    std::optional<Outcome> outcome = {};
    bool resourceMoved = false;
    bool skillAdded = false;
    QList<Upgrade> upgrades = {};
    GLOVEBOX_FIELDS(scene, phase, attribute, resource, friendlyRace, rivals, rounds, round, began, driver, trouble,
                    hands, nextToFill, declared, pointsShort, outcome, resourceMoved, skillAdded, upgrades)

    int troubleTotal() const;
    /// The size of Trouble's pool in a round, counted from 1.
    int troubleIn(int whichRound) const;
    /// How many more dice the coming round's pool takes.
    int stakeRoom() const;
    bool awaitsBurn() const { return !upgrades.isEmpty() && upgrades.constLast().awaitsBurn; }
    /// It follows the sheet until the first roll fixes it.
    int driverPool(const Racer &racer) const {
        return round == 0 ? racer.attributes[attribute] + racer.resources[resource] : driver.pool;
    }
    int buyOffPrice(const HouseRules &rules) const;

    Hand &handOf(int seat);
    void stake(Hand &hand, int dice);
    /// Takes what the coming round still needs from the hands in turn, and says how many dice that was.
    int fillShortfall();
    /// Deals dice one at a time round `seats`, from the seat after `lastServed`, and gives the last seat served.
    int deal(int dice, const QList<int> &seats, int lastServed);
};

/// How far a won contest raises its resource.
int winningGain(Resource resource, const HouseRules &rules);

} // namespace glovebox::shifting_gears
