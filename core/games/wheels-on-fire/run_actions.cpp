// The start and end of a race, duel or chase.

#include "core/games/wheels-on-fire/rules.h"

namespace glovebox::wheels {
namespace {

constexpr int mostEntrants = 12;

struct StartRun {
    QList<Ref> drivers;
    std::optional<Ref> course;
    std::optional<Ref> quarry; ///< Makes it a chase.
    QString place;
    QString time;
    GLOVEBOX_FIELDS(drivers, course, quarry, place, time)
};

Course asRun(Course course) {
    constexpr int lapsInSuccess = 20;
    if (course.kind != RunKind::Legs)
        course.legs = {{course.name, course.difficulty, (course.laps + lapsInSuccess - 1) / lapsInSuccess}};
    return course;
}

void startRun(const StartRun &action, State &state, Play &play) {
    requireNoHarm(state);
    require(action.course.has_value() != action.quarry.has_value(), Text::tr("Choose a course, or a quarry to chase."));
    Run run{0, action.course ? asRun(courseCalled(*action.course, state)) : Course{.kind = RunKind::Chase}};
    QList<Driver> field;
    for (const Ref &ref : action.drivers) {
        const Driver &driver = characterIn(state.characters, ref);
        requireInPlay(driver, play.table);
        Rules::requireFree(driver, state);
        require(findIf(field, [&](const Driver &each) { return each.id == driver.id; }) == nullptr,
                Text::tr("%1 is on the grid twice.").arg(driver.name));
        if (const QString trouble = breakdown(driver, play.house()); !trouble.isEmpty())
            throw Refusal(Narrator(wording()).plain(trouble, {{"who", driver.name}}));
        field.append(driver);
    }
    requireWithin(static_cast<int>(field.size()), 2, mostEntrants, Text::tr("The number of drivers"));
    const auto pace = [](const Driver &driver) {
        return std::pair(driver[Ability::Reflexes].dice() + driver[Part::Speed].dice(), -driver.seat);
    };
    std::ranges::stable_sort(field, [&](const Driver &a, const Driver &b) { return pace(a) > pace(b); });
    QJsonArray order;
    for (const Driver &driver : std::as_const(field)) {
        run.entrants.append(Entrant{driver.id});
        order.append(named(driver, play.table));
    }
    if (action.quarry)
        run.quarry = entrantOf(run, characterIn(state.characters, *action.quarry)).driver;
    const QString kind = run.isRace() ? "race" : keyOf(run.course.kind);
    run.scene = openSceneFromPlain(
        {0, kind, run.quarry, action.place.isEmpty() ? run.course.name : action.place, action.time}, play);
    state.runs.append(run);
    play.tell(
        "run.began." + kind,
        {{"order", order},
         {"who", run.quarry != 0 ? named(characterIn(state.characters, {run.quarry}), play.table) : QJsonObject()}});
}

Run &unfinishedRun(State &state, const Play &play) {
    Run *run = runInPlay(state, play.table);
    if (run == nullptr || run->isOver())
        throw Refusal(Text::tr("No race, duel or chase is in play."));
    return *run;
}

void addLeg(const Leg &action, State &state, Play &play) {
    Run &run = unfinishedRun(state, play);
    require(run.course.kind == RunKind::Chase, Text::tr("Legs are added on the way only in a chase."));
    const Leg &leg = run.course.legs.emplace_back(
        Leg{cleanName(action.name), action.difficulty, action.successes, cleanName(action.terrain), action.penalty});
    checkCourse(run.course);
    const Driver &quarry = actingCharacter(state.characters, {run.quarry}, play);
    play.tell("chase.leg", who(quarry, play) | QJsonObject{{"difficulty", leg.difficulty}, {"n", leg.successes}},
              leg.name);
}

void declareWinner(const ForCharacter &action, State &state, Play &play) {
    Run &run = unfinishedRun(state, play);
    requireNoHarm(state);
    play.tell("declared");
    endRun(run, entrantOf(run, characterIn(state.characters, action.character)).driver, state, play);
}

int nextOut(const Run &run) {
    return 1 +
           static_cast<int>(std::ranges::count_if(run.entrants, [](const Entrant &each) { return each.outAt > 0; }));
}

void dropOut(const ForCharacter &action, State &state, Play &play) {
    Run &run = unfinishedRun(state, play);
    const Driver &driver = actingCharacter(state.characters, action.character, play);
    Entrant &entrant = entrantOf(run, driver);
    require(entrant.isRunning(), Text::tr("%1 is no longer running.").arg(driver.name));
    entrant.outAt = nextOut(run);
    play.tell("out.choice", who(driver, play));
    settleRun(state, play);
}

/// Those who finished first, then those still running by distance, then those who lasted longest.
QList<Entrant> ranking(const Run &run) {
    QList<Entrant> order = run.entrants;
    const auto merit = [&](const Entrant &each) {
        if (each.finishedTurn > 0)
            return std::tuple(2, -each.finishedTurn, each.lastSuccesses);
        return each.outAt == 0 ? std::tuple(1, run.distance(each), 0) : std::tuple(0, each.outAt, 0);
    };
    std::ranges::stable_sort(order, [&](const Entrant &a, const Entrant &b) { return merit(a) > merit(b); });
    return order;
}

/// The winner of a chase that has come to its end by itself, or 0.
int chaseWinner(const Run &run) {
    const QList<Entrant> order = ranking(run);
    const Entrant &quarry = *findIf(order, [&](const Entrant &each) { return each.driver == run.quarry; });
    const Entrant &pursuer = *findIf(order, [&](const Entrant &each) { return each.driver != run.quarry; });
    if (quarry.outAt > 0)
        return pursuer.driver;
    return pursuer.outAt > 0 || run.lead() >= escapingLead ? quarry.driver : 0;
}

void nextTurn(Run &run) {
    run.speedRolled = run.acted = false;
    Entrant &last = run.entrants[run.current];
    gain(last.blindTurns, -1);
    last.blinded = last.blindTurns > 0 ? last.blinded : 0;
    for (qsizetype tried = 0; tried < run.entrants.size(); ++tried) {
        run.current = static_cast<int>((run.current + 1) % run.entrants.size());
        gain(run.turn, run.current == 0 ? 1 : 0);
        if (run.entrants[run.current].isRunning())
            return;
    }
}

void settle(Run &run, State &state, Play &play) {
    for (Entrant &entrant : run.entrants) {
        const Driver &driver = characterIn(state.characters, {entrant.driver});
        if (const QString trouble = breakdown(driver, play.house()); entrant.isRunning() && !trouble.isEmpty()) {
            entrant.outAt = nextOut(run);
            play.tell(Weight::Headline, trouble, who(driver, play));
        }
    }
    if (const int winner = run.quarry != 0 ? chaseWinner(run) : 0)
        return endRun(run, winner, state, play);
    if (run.opening != Opening::None)
        return;
    if (run.acted || !run.entrants[run.current].isRunning())
        nextTurn(run);

    // Two places pay, and whoever else finishes on the same turn may still take them.
    const QList<Entrant> order = ranking(run);
    const auto isSettled = [&](const Entrant &each) { return each.finishedTurn > 0 && each.finishedTurn < run.turn; };
    const auto running = std::ranges::count_if(order, [](const Entrant &each) { return each.isRunning(); });
    const bool unopposed = running == 1 && (order[0].isRunning() || (isSettled(order[0]) && order[1].isRunning()));
    if (running == 0 || isSettled(order[1]) || unopposed)
        endRun(run, order[0].driver, state, play);
}

bool isInARun(const Driver &driver, const State &state) {
    return std::ranges::any_of(state.runs, [&](const Run &run) {
        return !run.isOver() &&
               findIf(run.entrants, [&](const Entrant &each) { return each.driver == driver.id; }) != nullptr;
    });
}

} // namespace

int Run::distance(const Entrant &entrant) const {
    int successes = entrant.progress;
    for (const Leg &leg : course.legs.mid(0, entrant.leg))
        successes += leg.successes;
    return successes;
}

bool Run::isOnQuarrysLeg(const Entrant &entrant) const {
    return entrant.driver != quarry && std::ranges::any_of(entrants, [&](const Entrant &each) {
               return each.driver == quarry && each.leg <= entrant.leg;
           });
}

int Run::lead() const {
    int ahead = 0;
    int nearest = 0;
    for (const Entrant &each : entrants) {
        if (each.driver == quarry)
            ahead = distance(each);
        else if (each.isRunning())
            nearest = std::max(nearest, distance(each));
    }
    return ahead - nearest;
}

Run *runInPlay(State &state, const Table &table) {
    return findIf(state.runs, [&](const Run &run) { return run.scene == table.currentScene; });
}

Entrant &entrantOf(Run &run, const Driver &driver) {
    Entrant *entrant = findIf(run.entrants, [&](const Entrant &each) { return each.driver == driver.id; });
    if (entrant == nullptr)
        throw Refusal(Text::tr("%1 is not taking part.").arg(driver.name));
    return *entrant;
}

void settleRun(State &state, Play &play) {
    // Damage can be rolled while its run is parked, and the turn must still pass.
    for (Run &run : state.runs)
        if (!run.isOver() && state.harms.isEmpty())
            settle(run, state, play);
}

void endRun(Run &run, int winner, State &state, Play &play) {
    run.opening = Opening::None;
    run.places = {winner};
    for (const Entrant &entrant : ranking(run))
        if (entrant.driver != winner)
            run.places.append(entrant.driver);
    Driver &first = characterIn(state.characters, {winner});
    if (run.quarry != 0) {
        play.tell(Weight::Headline, winner == run.quarry ? "chase.escaped" : "chase.caught",
                  who(characterIn(state.characters, {run.quarry}), play));
        return;
    }
    Driver &second = characterIn(state.characters, {run.places[1]});
    play.noteWinner(run.scene, winner);
    gain(first.wins, 1);
    gain(first.glory, run.course.glory);
    gain(first.money, run.course.prize);
    gain(second.glory, run.course.glory / 4);
    play.tell(Weight::Headline, "run.won",
              who(first, play) | QJsonObject{{"glory", run.course.glory},
                                             {"prize", run.course.prize},
                                             {"other", named(second, play.table)},
                                             {"share", run.course.glory / 4}});
}

void Rules::requireFree(const Driver &driver, const State &state) {
    require(!isInARun(driver, state), Text::tr("%1 is in the middle of a race, duel or chase.").arg(driver.name));
}

void Rules::sceneClosing(bool abandoned, State &state, Play &play) {
    if (const Run *run = runInPlay(state, play.table); !abandoned) {
        requireNoHarm(state);
        require(run == nullptr || run->isOver(), Text::tr("It isn't over. Finish it, or abandon the scene."));
    }
    state.harms.removeIf([&](const Harm &harm) { return harm.scene == play.table.currentScene; });
    state.runs.removeIf([&](const Run &run) { return run.scene == play.table.currentScene; });
    for (Driver &driver : state.characters) {
        // Their own scene is not the one that ends.
        if (isInARun(driver, state))
            continue;
        driver.carried = 0;
        for (Rating &rating : driver.body.ratings)
            rating.stunned = 0;
    }
    settleRun(state, play);
}

void addRunActions(Actions &actions) {
    actions.add("start-run", startRun);
    actions.add("add-leg", addLeg);
    actions.add("drop-out", dropOut);
    actions.add("declare-winner", declareWinner);
}

} // namespace glovebox::wheels
