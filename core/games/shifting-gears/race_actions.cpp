#include "core/games/shifting-gears/rules.h"

namespace glovebox::shifting_gears {
namespace {

void requireUnfinished(const Race &race) {
    require(race.phase != RacePhase::Done, Text::tr("This race is over."));
}

QJsonArray namesOf(const QList<int> &racers, const State &state, const Play &play) {
    QJsonArray names;
    for (const int id : racers)
        names.append(named(state.racer({id}), play.table));
    return names;
}

void leaveTheGrid(Race &race, const State &state, Play &play) {
    require(race.sides.size() >= 2, Text::tr("A race needs at least two racers."));
    limitToEnoughPlayers(play);
    QList<int> field;
    for (Side &side : race.sides) {
        side.pool = state.racer({side.racer}).racePool();
        field.append(side.racer);
    }
    race.phase = RacePhase::Running;
    race.began = play.table.bookkeeping.lastId;
    play.tell(race.finish.lead > 0 ? "race.began.lead" : "race.began.rounds",
              {{"racers", namesOf(field, state, play)}, {"n", race.finish.rounds}, {"lead", race.finish.lead}});
}

void rollRound(Race &race, const State &state, Play &play) {
    if (race.phase == RacePhase::Grid)
        leaveTheGrid(race, state, play);
    QJsonArray scores;
    for (Side &side : race.sides)
        if (race.has(side.racer))
            scores.append(rollSide(side, race.nextRoundDice(side.racer, side.pool, play.house()), state, play));
    play.tell(Weight::Detail, "round", {{"round", ++race.round}, {"scores", scores}});
}

void rollPhoto(Race &race, const State &state, Play &play) {
    require(race.tied.size() > 1, Text::tr("The photo finish is decided."));
    QList<Side> sides = race.running();
    sides.removeIf([&](const Side &side) { return !race.tied.contains(side.racer); });
    const bool singleDice = std::ranges::all_of(sides, [](const Side &side) { return side.pool == 1; });

    race.photo.clear();
    QJsonArray scores;
    int best = 0;
    for (Side &side : sides) {
        rollSide(side, side.pool, state, play);
        const int score = photoScore(side.faces, singleDice);
        if (score > std::exchange(best, std::max(best, score)))
            race.tied.clear();
        if (score == best)
            race.tied.append(side.racer);
        race.photo.append({side.racer, side.faces});
        scores.append(
            said::phrase("score", {{"who", named(state.racer({side.racer}), play.table)}, {"points", score}}));
    }
    play.tell(race.tied.size() > 1 ? "photo.level" : "photo.decided", {{"scores", scores}});
}

void setRace(const RaceTerms &action, State &state, Play &play) {
    Race &race = state.race(play.table);
    requireUnfinished(race);
    require(race.phase == RacePhase::Grid || !action.racers, Text::tr("The field is set once the race has begun."));
    play.limit(race.phase == RacePhase::Grid, "agreed-finish",
               Text::tr("The finish is agreed before the race begins."));
    agreeTerms(action, race, state, play);
    play.record("race.terms");
}

struct Complicate {
    Ref player;
    std::optional<Ref> against;
    QString text;
    GLOVEBOX_FIELDS(player, against, text)
};

void complicate(const Complicate &action, State &state, Play &play) {
    Race &race = state.race(play.table);
    requireUnfinished(race);
    require(race.phase != RacePhase::Photo, Text::tr("A photo finish is rolled with no complications."));
    require(!race.isAtTheLine(), Text::tr("A complication comes before a round, and no round is left."));
    const Seat &seat = play.table.seat(action.player);
    require(seat.isPresent(), Text::tr("%1 is not at the table.").arg(seat.name));
    const int allowed = play.house()[house::complicationsEach];
    const auto made =
        std::ranges::count_if(race.complications, [&](const Complication &each) { return each.seat == seat.id; });
    play.limit(made < allowed, "complications-each",
               Text::tr("Each player gets %n complication(s) a race.", nullptr, allowed));
    requireRoom(race.complications.size());

    QJsonObject args{{"player", said::player(seat)}, {"round", race.round + 1}};
    int against = 0;
    if (action.against) {
        const Racer &target = state.racer(*action.against);
        against = race.sideOf(target).racer;
        args["racer"] = named(target, play.table);
    }
    race.complications.append({seat.id, against, race.round + 1});
    play.actAs(seat.id);
    play.tell(Weight::Detail, against == 0 ? "complication.field" : "complication.racer", args, action.text);
}

void dropOut(const ForRacer &action, State &state, Play &play) {
    Race &race = state.race(play.table);
    requireUnfinished(race);
    const Racer &racer = actingRacer(action.racer, state, play);
    require(race.phase != RacePhase::Grid, Text::tr("The race hasn't begun. Take the racer off the grid instead."));
    require(race.phase != RacePhase::Photo, Text::tr("Everyone has crossed the line already."));
    race.droppedOut.append(race.sideOf(racer).racer);
    play.tell("race.dropped", {{"racer", named(racer, play.table)}});
    if (const QList<Side> left = race.running(); left.size() == 1)
        awardRace(race, left.first().racer, state, play);
}

void runOut(const NoFields & /*action*/, State &state, Play &play) {
    Race &race = state.race(play.table);
    requireUnfinished(race);
    require(!race.isAtTheLine() && race.phase != RacePhase::Photo, Text::tr("No round is left to run."));
    play.record("race.run-out");
    while (!race.isAtTheLine())
        rollRound(race, state, play);
}

void raceAgain(const NoFields & /*action*/, State &state, Play &play) {
    Race &race = state.race(play.table);
    require(race.phase == RacePhase::Done, Text::tr("Finish this race first."));
    Race next{race.scene, race.number + 1, RacePhase::Grid, race.finish};
    for (const Racer &racer : state.presentRacers(play.table))
        if (race.has(racer.id))
            next.sides.append(Side{racer.id});
    race = next;
    play.record("race.again");
}

} // namespace

void agreeTerms(const RaceTerms &terms, Race &race, const State &state, Play &play) {
    if (terms.racers) {
        race.sides.clear();
        for (const Ref &ref : *terms.racers) {
            const Racer &racer = state.racer(ref);
            requireInPlay(racer, play.table);
            const Seat &seat = play.table.seat({racer.seat});
            require(seat.isPresent(), Text::tr("%1 is not at the table.").arg(seat.name));
            require(!race.has(racer.id), Text::tr("%1 is on the grid twice.").arg(racer.name));
            race.sides.append(Side{racer.id});
        }
        require(race.sides.size() >= 2, Text::tr("A race needs at least two racers."));
    }
    if (terms.kind)
        race.finish = Finish::standard(*terms.kind, play.house());
    race.finish.rounds = terms.rounds.value_or(race.finish.rounds);
    race.finish.lead = terms.lead.value_or(race.finish.lead);
    requireWithin(race.finish.rounds, std::max(1, race.round), longestRace, Text::tr("The number of rounds"));
    requireWithin(race.finish.lead, 0, largestLead, Text::tr("The winning lead"));
    // The numbers decide what a race is called.
    constexpr int longestDrag = 3;
    if (race.finish.lead > 0)
        race.finish.kind = RaceKind::Highway;
    else
        race.finish.kind = race.finish.rounds <= longestDrag ? RaceKind::Drag : RaceKind::Long;
}

void rollRace(Race &race, State &state, Play &play) {
    requireUnfinished(race);
    if (race.phase == RacePhase::Photo)
        return rollPhoto(race, state, play);
    require(!race.isAtTheLine(), Text::tr("The race has reached its agreed finish. Cross the line."));
    rollRound(race, state, play);
}

void finishRace(Race &race, State &state, Play &play) {
    requireUnfinished(race);
    require(race.phase != RacePhase::Grid, Text::tr("The race hasn't begun."));
    if (race.phase == RacePhase::Photo) {
        require(race.tied.size() == 1, Text::tr("The photo finish is still level. Roll it."));
        return awardRace(race, race.tied.constFirst(), state, play);
    }
    play.limit(race.isAtTheLine(), "agreed-finish", Text::tr("The race hasn't reached its agreed finish."));
    const QList<int> leaders = race.leaders();
    if (leaders.size() == 1)
        return awardRace(race, leaders.first(), state, play);
    race.phase = RacePhase::Photo;
    race.tied = leaders;
    play.tell("photo.called", {{"racers", namesOf(leaders, state, play)}});
}

void awardRace(Race &race, int winner, State &state, Play &play) {
    race.phase = RacePhase::Done;
    race.podium = race.placings(winner, play.house());
    Racer &first = state.racer({winner});
    first.wins = std::min(first.wins + 1, mostVictoryDice);
    play.noteWinner(race.scene, winner);
    play.tell(Weight::Headline, "race.won", {{"racer", named(first, play.table)}});

    QJsonArray prizes;
    for (const Placing &placing : std::as_const(race.podium)) {
        Racer &racer = state.racer({placing.racer});
        racer.victory = std::min(racer.victory + placing.prize, mostVictoryDice);
        if (placing.prize > 0)
            prizes.append(said::phrase("score", {{"who", named(racer, play.table)}, {"points", placing.prize}}));
    }
    play.tell(prizes.isEmpty() ? "race.unpaid" : "race.paid", {{"prizes", prizes}});
}

void addRaceActions(Actions &actions) {
    actions.add("set-race", setRace);
    actions.add("complicate", complicate);
    actions.add("drop-out", dropOut);
    actions.add("run-out", runOut);
    actions.add("race-again", raceAgain);
}

} // namespace glovebox::shifting_gears
