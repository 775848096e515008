// Opening and closing scenes, and keeping everyone's turns even.

#include "core/games/shifting-gears/rules.h"

namespace glovebox::shifting_gears {
namespace {

void oweEveryoneAScene(State &state, const Table &table) {
    for (const Seat &seat : table.seats)
        if (seat.presence != Presence::Left && state.racerAt(seat.id) != nullptr)
            ++state.turnOf(seat.id).owed;
}

void takeTurn(const Racer &racer, State &state, Play &play) {
    play.limit(state.cycle > 0, "race-first", Text::tr("Play opens with a race."));
    Turn &turn = state.turnOf(racer.seat);
    play.limit(turn.owed > 0 || state.cycle == 0, "even-scenes",
               Text::tr("%1 has had this cycle's scene. If all agree to an extra one, everyone is owed the same.")
                   .arg(racer.name));
    turn.owed = std::max(0, turn.owed - 1);
    ++turn.taken;
}

struct StartRace {
    std::optional<QList<Ref>> racers;
    std::optional<RaceKind> kind;
    std::optional<int> rounds;
    std::optional<int> lead;
    QString place;
    QString time;
    bool flashback = false;
    GLOVEBOX_FIELDS(racers, kind, rounds, lead, place, time, flashback)
};

void startRace(const StartRace &action, State &state, Play &play) {
    const bool nothingParked = play.table.scenes.isEmpty();
    Race race{play.openScene({0, "race", 0, action.place, action.time, action.flashback})};
    const QList<Racer> present = state.presentRacers(play.table);
    require(present.size() >= 2, Text::tr("A race needs at least two finished racers whose players are here."));
    limitToEnoughPlayers(play);
    play.limit(nothingParked, "parked-scenes",
               Text::tr("The next cycle starts once parked scenes are finished or abandoned."));
    QStringList waiting;
    for (const Racer &racer : state.waiting(play.table))
        waiting.append(racer.name);
    play.limit(waiting.isEmpty(), "even-scenes",
               Text::tr("Everyone gets a real life scene before the next race. Still to play or pass: %1.")
                   .arg(waiting.join(", ")));

    for (const Racer &racer : present)
        race.sides.append(Side{racer.id});
    agreeTerms({action.racers, action.kind, action.rounds, action.lead}, race, state, play);
    state.races.append(race);

    ++state.cycle;
    for (Turn &turn : state.turns)
        turn.taken = 0;
    oweEveryoneAScene(state, play.table);
    play.record("race.scene", {{"cycle", state.cycle}});
}

struct StartLife {
    Ref racer;
    std::optional<Attribute> attribute;
    std::optional<Resource> resource;
    QString place;
    QString time;
    bool flashback = false;
    GLOVEBOX_FIELDS(racer, attribute, resource, place, time, flashback)
};

void startLife(const StartLife &action, State &state, Play &play) {
    const Racer &racer = actingRacer(action.racer, state, play);
    requireInPlay(racer, play.table);
    Life life{play.openScene({0, "life", racer.id, action.place, action.time, action.flashback})};
    const Seat &seat = play.table.seat({racer.seat});
    require(seat.isPresent(), Text::tr("%1 is not here, so their scene waits.").arg(seat.name));
    const QList<int> others = troubleMakers(racer, play.table);
    require(!others.isEmpty(), Text::tr("A scene needs another player present to make Trouble."));
    limitToEnoughPlayers(play);
    require(findIf(state.lives, [&](const Life &each) { return each.driver.racer == racer.id; }) == nullptr,
            Text::tr("%1 has a parked scene. Resume or abandon it first.").arg(racer.name));
    takeTurn(racer, state, play);

    life.attribute = action.attribute.value_or(life.attribute);
    life.resource = action.resource.value_or(life.resource);
    life.rounds = play.house()[house::lifeRounds];
    life.driver.racer = racer.id;
    state.lastDealt = life.deal(racer.attributes.troubleDice(), others, state.lastDealt);
    state.lives.append(life);
    play.tell("life.scene", {{"racer", named(racer, play.table)}, {"dice", life.troubleTotal()}});
}

void pass(const ForRacer &action, State &state, Play &play) {
    const Racer &racer = actingRacer(action.racer, state, play);
    requireInPlay(racer, play.table);
    require(state.turnAt(racer.seat).owed > 0, Text::tr("%1 is owed no scene to pass on.").arg(racer.name));
    takeTurn(racer, state, play);
    play.tell("cycle.passed", {{"racer", named(racer, play.table)}});
}

void extraScenes(const NoFields & /*action*/, State &state, Play &play) {
    require(state.cycle > 0, Text::tr("Play opens with a race."));
    oweEveryoneAScene(state, play.table);
    play.tell("cycle.extra");
}

void leaveGrids(int racer, State &state) {
    for (Race &race : state.races)
        if (race.phase == RacePhase::Grid)
            race.sides.removeIf([racer](const Side &side) { return side.racer == racer; });
}

/// Hands the unstaked Trouble of players who have gone to those who are here.
void redealTrouble(Life &life, const State &state, const Table &table) {
    const QList<int> others = troubleMakers(state.racer({life.driver.racer}), table);
    if (others.isEmpty())
        return;
    int orphaned = 0;
    for (Hand &hand : life.hands)
        if (!others.contains(hand.seat))
            orphaned += std::exchange(hand.held, 0);
    // One at a time to the smallest share, which keeps the shares as even as they can be.
    for (; orphaned > 0; --orphaned) {
        const auto share = [&](int seat) { return life.handOf(seat).held + life.handOf(seat).staked; };
        ++life.handOf(*std::ranges::min_element(others, [&](int a, int b) { return share(a) < share(b); })).held;
    }
    life.hands.removeIf([](const Hand &hand) { return hand.held + hand.staked == 0; });
}

} // namespace

QList<int> troubleMakers(const Racer &driver, const Table &table) {
    QList<int> seats;
    for (const Seat &seat : table.presentSeats())
        if (seat.id != driver.seat)
            seats.append(seat.id);
    return seats;
}

void limitToEnoughPlayers(Play &play) {
    const int needed = play.house()[house::playersForScene];
    play.limit(play.table.presentSeats().size() >= needed, "players-present",
               Text::tr("A scene needs %1 players present.").arg(needed));
}

void withdrawFromScenes(const Racer &racer, State &state, const Table &table) {
    leaveGrids(racer.id, state);
    for (const Scene &scene : table.scenes) {
        const Race *race = state.raceIn(scene.number);
        require(race == nullptr || race->phase == RacePhase::Done || !race->has(racer.id),
                Text::tr("%1 is in the middle of a race. Finish it or drop out first.").arg(racer.name));
        require(scene.lead != racer.id, Text::tr("%1 has an open scene. End or abandon it first.").arg(racer.name));
    }
}

void presenceChanged(const Seat &seat, State &state, Play &play) {
    if (const Racer *racer = state.racerAt(seat.id)) {
        if (seat.presence == Presence::Left)
            withdrawFromScenes(*racer, state, play.table);
        else if (seat.presence == Presence::Absent)
            leaveGrids(racer->id, state);
    }
    for (Life &life : state.lives)
        redealTrouble(life, state, play.table);
}

void sceneClosing(bool abandoned, State &state, Play &play) {
    const int scene = play.table.currentScene;
    if (const Race *race = state.raceIn(scene)) {
        const bool betweenRaces =
            race->phase == RacePhase::Done || (race->phase == RacePhase::Grid && race->number > 1);
        require(abandoned || betweenRaces, Text::tr("The race isn't over. Finish it, or abandon the scene."));
    } else if (const Life *life = state.lifeIn(scene)) {
        require(abandoned || life->phase == LifePhase::Done,
                Text::tr("The contest isn't settled. Finish it, or abandon the scene."));
        play.limit(!life->awaitsBurn(), "burn", Text::tr("The burn is still to be rolled."));
        // A scene given up before anything came of it doesn't cost its driver the turn.
        if (life->phase == LifePhase::Setting && !life->skillAdded) {
            Turn &turn = state.turnOf(state.racer({life->driver.racer}).seat);
            ++turn.owed;
            turn.taken = std::max(0, turn.taken - 1);
        }
    }
    state.races.removeIf([scene](const Race &each) { return each.scene == scene; });
    state.lives.removeIf([scene](const Life &each) { return each.scene == scene; });
}

void addCycleActions(Actions &actions) {
    actions.add("start-race", startRace);
    actions.add("start-life", startLife);
    actions.add("pass", pass);
    actions.add("extra-scenes", extraScenes);
}

} // namespace glovebox::shifting_gears
