#include "core/games/wheels-on-fire/rules.h"

namespace glovebox::wheels {
namespace {

Run &runAwaitingATurn(State &state, const Play &play) {
    requireNoHarm(state);
    Run *run = runInPlay(state, play.table);
    if (run == nullptr || run->isOver())
        throw Refusal(Text::tr("No race, duel or chase is in play."));
    require(!run->course.legs.isEmpty(), Text::tr("The quarry chooses the first leg."));
    return *run;
}

void requireRoad(const Turn &turn) {
    require(turn.run.course.kind != RunKind::Arena, Text::tr("An arena has no legs to drive."));
    require(turn.entrant.leg < turn.run.course.legs.size(), Text::tr("The quarry chooses the next leg first."));
}

int terrainFor(const Turn &turn, const Entrant &whose) {
    const Leg leg = turn.run.legOf(whose);
    return turn.driverOf(whose).terrainPenalty(leg.penalty.value_or(0), leg.terrain);
}

struct ChangeSpeed {
    int steps = 0; ///< Above 0 is faster.
    Edge edge;
    GLOVEBOX_FIELDS(steps, edge)
};

void changeSpeed(const ChangeSpeed &action, State &state, Play &play) {
    const Turn turn(state, play);
    requireRoad(turn);
    play.limit(!std::exchange(turn.run.speedRolled, true), "one-speed-roll", Text::tr("A turn has one Speed roll."));
    const bool faster = action.steps > 0;
    const int difficulty = turn.run.difficulty(turn.entrant);
    // At least one success is always still needed.
    const int room = faster ? std::min(hardest - difficulty, turn.run.needed(turn.entrant) - turn.entrant.progress - 1)
                            : difficulty - play.house()[house::easiest];
    require(action.steps != 0 && room > 0,
            faster ? Text::tr(
                         "There is no speeding up on this leg: one success is always needed, at Difficulty 10 at most.")
                   : Text::tr("There is no slowing down further on this leg."));

    const Result result = attempt(turn.driver, Ability::Balls, turn.driver[Part::Speed].dice(),
                                  (faster ? 5 : 6) + terrainFor(turn, turn.entrant), action.edge, "speed", play);
    if (result.fumbled()) {
        turn.crash(turn.entrant, nullptr, false);
        return turn.end();
    }
    (faster ? turn.entrant.spedBy : turn.entrant.slowedBy) +=
        std::min({result.successes, std::abs(std::clamp(action.steps, -hardest, hardest)), room});
    play.tell(Weight::Detail, "speed.changed",
              who(turn.driver, play) |
                  QJsonObject{{"difficulty", turn.run.difficulty(turn.entrant)}, {"n", turn.run.needed(turn.entrant)}});
}

void clearLeg(const Turn &turn) {
    Entrant &entrant = turn.entrant;
    Run &run = turn.run;
    if (run.isOnQuarrysLeg(entrant)) {
        entrant.progress = run.needed(entrant) - 1;
        return turn.play.tell("chase.tailing", who(turn.driver, turn.play));
    }
    const QString name = run.legOf(entrant).name;
    entrant.progress = entrant.slowedBy = entrant.spedBy = 0;
    if (++entrant.leg == run.course.legs.size() && run.isRace()) {
        entrant.finishedTurn = run.turn;
        return turn.play.tell("leg.finished", who(turn.driver, turn.play));
    }
    turn.play.tell(Weight::Detail, "leg.cleared",
                   who(turn.driver, turn.play) |
                       QJsonObject{{"leg", name.isEmpty() ? said::phrase("leg.numbered", {{"number", entrant.leg}})
                                                          : said::quote(name)}});
    const bool wellClear = std::ranges::all_of(run.entrants, [&](const Entrant &other) {
        return other.driver == entrant.driver || !other.isRunning() || entrant.leg - other.leg > 1;
    });
    if (entrant.driver == run.quarry && wellClear)
        run.opening = Opening::Escape;
    turn.meetTraps([&](const Trap &trap) { return trap.leg == entrant.leg; });
}

struct WithEdge {
    Edge edge;
    GLOVEBOX_FIELDS(edge)
};

void drive(const WithEdge &action, State &state, Play &play) {
    const Turn turn(state, play);
    requireRoad(turn);
    const Result result = turn.handle(turn.entrant, turn.run.difficulty(turn.entrant), action.edge, "handling");
    turn.entrant.lastSuccesses = result.successes;
    // Nobody enters the first leg, which is a track's only one, so its traps meet whoever drives there next.
    if (result.fumbled()) {
        turn.crash(turn.entrant, nullptr, false);
    } else if (!turn.meetTraps([&](const Trap &trap) { return trap.leg == 0 && turn.entrant.leg == 0; })) {
        turn.entrant.progress += result.successes;
        if (turn.entrant.progress >= turn.run.needed(turn.entrant))
            clearLeg(turn);
    }
    turn.end();
}

struct Manoeuvre {
    Ref target;
    Edge edge;
    Edge defence;
    GLOVEBOX_FIELDS(target, edge, defence)
};

void manoeuvre(const Manoeuvre &action, State &state, Play &play) {
    const Turn turn(state, play);
    Entrant &rival = turn.rival(action.target);
    play.limit(rival.leg == turn.entrant.leg, "reach", Text::tr("A manoeuvre needs both drivers on the same leg."));
    const Result own = turn.handle(turn.entrant, turn.run.difficulty(turn.entrant), action.edge, "roll.manoeuvre");
    const Result theirs = turn.handle(rival, turn.run.difficulty(rival), action.defence, "roll.hold");
    if (own.successes == theirs.successes)
        play.tell(Weight::Detail, "contest.tied");
    const auto suffer = [&](Entrant &side, const Result &result, Entrant &other, const Result &against) {
        const int lost = std::max(0, against.successes - result.successes);
        side.progress -= lost;
        const bool forcedOff = side.progress < 0;
        if (forcedOff || result.fumbled())
            turn.crash(side, lost > 0 ? &other : nullptr, forcedOff && result.fumbled());
        else if (lost > 0)
            play.tell("manoeuvre.lost",
                      who(turn.driverOf(side), play) |
                          QJsonObject{{"other", named(turn.driverOf(other), play.table)}, {"n", lost}});
    };
    suffer(rival, theirs, turn.entrant, own);
    suffer(turn.entrant, own, rival, theirs);
    turn.end();
}

struct TryStunt {
    QString stunt;
    Edge edge;
    GLOVEBOX_FIELDS(stunt, edge)
};

void tryStunt(const TryStunt &action, State &state, Play &play) {
    const Turn turn(state, play);
    QList<Stunt> &stunts = turn.run.course.stunts;
    const Stunt *found = findIf(stunts, [&](const Stunt &each) { return sameWords(each.name, action.stunt); });
    if (found == nullptr)
        throw Refusal(Text::tr("No stunt “%1” is there to be claimed. Only the first to complete one is paid.")
                          .arg(excerpt(action.stunt)));
    const Result result = turn.handle(turn.entrant, found->difficulty, action.edge, "roll.stunt");
    if (result.fumbled())
        turn.crash(turn.entrant, nullptr, false);
    if (result.successes > 0) {
        const Stunt stunt = stunts.takeAt(found - stunts.constData());
        const int glory = stunt.glory + (turn.driver.has(Feature::Uplink) ? stunt.glory / 2 : 0);
        gain(turn.driver.glory, glory);
        gain(turn.entrant.glory, glory);
        play.tell(Weight::Headline, "stunt.done",
                  who(turn.driver, play) | QJsonObject{{"stunt", said::quote(stunt.name)}, {"glory", glory}});
    }
    turn.end();
}

void coast(const NoFields & /*action*/, State &state, Play &play) {
    const Turn turn(state, play);
    play.tell(Weight::Detail, "coasted", who(turn.driver, play));
    turn.end();
}

struct EndChase {
    bool decline = false;
    std::optional<Ref> character; ///< The pursuer who tries, if not the first.
    Edge edge;
    GLOVEBOX_FIELDS(decline, character, edge)
};

void endChase(const EndChase &action, State &state, Play &play) {
    Run &run = runAwaitingATurn(state, play);
    const Opening opening = std::exchange(run.opening, Opening::None);
    require(opening != Opening::None,
            Text::tr("That roll needs a crash, or a quarry who clears a leg more than a full leg ahead."));
    const bool escaping = opening == Opening::Escape;
    const int chosen = action.character && !escaping ? characterIn(state.characters, *action.character).id : 0;
    const Entrant *roller = findIf(run.entrants, [&](const Entrant &each) {
        return each.isRunning() && (each.driver == run.quarry) == escaping && (chosen == 0 || each.driver == chosen);
    });
    if (roller == nullptr)
        throw Refusal(Text::tr("Only a pursuer who is still running can try."));
    Driver &driver = actingCharacter(state.characters, {roller->driver}, play);
    const QString skill = escaping ? "dodge-and-escape" : "vehicle-attack";
    if (action.decline)
        play.tell(Weight::Detail, "chase.declined", who(driver, play));
    else if (attempt(driver, Ability::Reflexes, driver.skills.value(skill), standardDifficulty, action.edge,
                     "skills." + skill, play)
                 .successes > 0)
        return endRun(run, driver.id, state, play);
    settleRun(state, play);
}

} // namespace

Turn::Turn(State &whole, Play &playing)
    : state(whole), play(playing), run(runAwaitingATurn(whole, playing)), entrant(run.entrants[run.current]),
      driver(actingCharacter(whole.characters, {entrant.driver}, playing)) {
    require(run.opening == Opening::None, Text::tr("There is a chance to end the chase. Take it or let it go first."));
}

Entrant &Turn::rival(const Ref &ref) const {
    const Driver &other = characterIn(state.characters, ref);
    require(other.id != driver.id, Text::tr("It takes two characters."));
    Entrant &found = entrantOf(run, other);
    require(found.isRunning(), Text::tr("%1 is no longer running.").arg(other.name));
    return found;
}

Result Turn::handle(const Entrant &whose, int difficulty, const Edge &edge, const QString &purpose) const {
    Driver &handler = driverOf(whose);
    return attempt(handler, Ability::Reflexes, handler[Part::Handling].dice(), difficulty + terrainFor(*this, whose),
                   edge, purpose, play);
}

void Turn::crash(Entrant &victim, Entrant *cause, bool wipeOut) const {
    Driver &crashed = driverOf(victim);
    victim.progress = 0;
    const int dice = run.legOf(victim).difficulty;
    addHarm({crashed.id, true, dice}, state, play.table);
    if (wipeOut) {
        addHarm({crashed.id, true, dice}, state, play.table);
        addHarm({crashed.id, false, dice}, state, play.table);
    }
    play.tell(Weight::Headline, wipeOut ? "crash.wipe-out" : "crash", who(crashed, play));

    // What has been spent since can't be stolen.
    if (const int stolen = std::min(victim.glory, crashed.glory); cause != nullptr && stolen > 0) {
        victim.glory = 0;
        crashed.glory -= stolen;
        gain(cause->glory, stolen);
        gain(driverOf(*cause).glory, stolen);
        play.tell(Weight::Headline, "glory.stolen",
                  who(driverOf(*cause), play) | QJsonObject{{"other", named(crashed, play.table)}, {"glory", stolen}});
    }
    if (crashed.has(Feature::Uplink)) {
        constexpr int crashFootage = 5;
        gain(crashed.glory, crashFootage);
        gain(victim.glory, crashFootage);
        play.tell("glory.footage", who(crashed, play));
    }
    if (run.quarry != 0)
        run.opening = victim.driver == run.quarry ? Opening::Catch : Opening::Escape;
}

void Turn::end() const {
    if (run.course.kind == RunKind::Arena)
        gain(driver.fuelUsed, play.house()[house::kilometresInTurn]);
    run.acted = true;
    settleRun(state, play);
}

void addDrivingActions(Actions &actions) {
    actions.add("change-speed", changeSpeed);
    actions.add("drive", drive);
    actions.add("manoeuvre", manoeuvre);
    actions.add("stunt", tryStunt);
    actions.add("coast", coast);
    actions.add("end-chase", endChase);
}

} // namespace glovebox::wheels
