// The table outranks the app: any number can be put right, and any contest decided by agreement.

#include "core/games/shifting-gears/rules.h"

namespace glovebox::shifting_gears {
namespace {

struct Field {
    int &value;
    int lowest;
    int highest;
};

Side &sideInContest(const Racer &racer, State &state, Play &play) {
    const QString none = Text::tr("%1 is in no running contest.").arg(displayName(racer, play.table));
    if (state.raceIn(play.table.currentScene) != nullptr) {
        Race &race = state.race(play.table);
        require(race.phase == RacePhase::Running, none);
        return race.sideOf(racer);
    }
    const Life *life = state.lifeIn(play.table.currentScene);
    require(life != nullptr && life->phase == LifePhase::Running && life->driver.racer == racer.id, none);
    return state.life(play.table).driver;
}

Field fieldOf(Racer &racer, const QString &key, State &state, Play &play) {
    if (keysOf(Attribute{}).contains(key))
        return {racer.attributes[json::as<Attribute>(key, key)], 1, largestAttribute};
    if (keysOf(Resource{}).contains(key))
        return {racer.resources[json::as<Resource>(key, key)], 0, largestResource};
    if (key == "pool")
        return {sideInContest(racer, state, play).pool, 1, largestAttribute + largestResource};
    if (key == "owed")
        return {state.turnOf(racer.seat).owed, 0, largestResource};
    return {key == "wins" ? racer.wins : racer.victory, 0, mostVictoryDice};
}

/// Gives the points as they were.
int setPoints(Side &side, int points) {
    requireWithin(points, 0, mostPoints, Text::tr("Points"));
    require(points >= side.match(), Text::tr("The dice on the table score %1 already.").arg(side.match()));
    return std::exchange(side.banked, points - side.match()) + side.match();
}

struct Correct {
    Ref racer;
    QString what;
    int to = 0;
    GLOVEBOX_FIELDS(racer, what, to)
};

void correct(const Correct &action, State &state, Play &play) {
    static const QStringList keys =
        keysOf(Attribute{}) + keysOf(Resource{}) + QStringList{"victory", "wins", "owed", "pool", "points"};
    const QString &key = keys[json::choose(keys, action.what, "what")];
    Racer &racer = state.racer(action.racer);
    int before = 0;
    if (key == "points") {
        before = setPoints(sideInContest(racer, state, play), action.to);
    } else {
        const Field field = fieldOf(racer, key, state, play);
        requireWithin(action.to, field.lowest, field.highest, Narrator(wording()).plain(key));
        before = std::exchange(field.value, action.to);
    }
    const QJsonObject args{
        {"who", named(racer, play.table)}, {"what", said::phrase(key)}, {"before", before}, {"after", action.to}};
    // Typing in a paper sheet is no event in the story.
    racer.status == Status::Paper ? play.record("corrected", args) : play.tell("corrected", args);
}

struct CorrectTrouble {
    std::optional<Ref> player; ///< With a player it sets the dice they hold; without, Trouble's points.
    int to = 0;
    GLOVEBOX_FIELDS(player, to)
};

void correctTrouble(const CorrectTrouble &action, State &state, Play &play) {
    Life &life = state.life(play.table);
    require(life.phase == LifePhase::Running || (life.phase == LifePhase::Setting && action.player),
            Text::tr("No contest is running."));
    QJsonObject args{{"who", said::phrase("trouble")}, {"what", said::phrase("points")}, {"after", action.to}};
    if (action.player) {
        const Seat &seat = play.table.seat(*action.player);
        require(troubleMakers(state.racer({life.driver.racer}), play.table).contains(seat.id),
                Text::tr("Only the other players at the table hold Trouble."));
        Hand &hand = life.handOf(seat.id);
        requireWithin(action.to, 0, 2 * largestAttribute - life.troubleTotal() + hand.held,
                      Text::tr("The number of dice"));
        args["who"] = said::player(seat);
        args["what"] = said::phrase("held");
        args["before"] = std::exchange(hand.held, action.to);
    } else {
        args["before"] = setPoints(life.trouble, action.to);
    }
    play.tell("corrected", args);
}

void declareWinner(const ForRacer &action, State &state, Play &play) {
    Race &race = state.race(play.table);
    require(race.phase != RacePhase::Done, Text::tr("This race is over."));
    require(race.sides.size() >= 2, Text::tr("A race needs at least two racers."));
    const int winner = race.sideOf(state.racer(action.racer)).racer;
    play.tell("declared");
    awardRace(race, winner, state, play);
}

enum class Verdict { Win, Level, Lose };
GLOVEBOX_ENUM(Verdict, "win", "level", "lose")

struct DeclareOutcome {
    Verdict result = Verdict::Win;
    GLOVEBOX_FIELDS(result)
};

void declareOutcome(const DeclareOutcome &action, State &state, Play &play) {
    Life &life = state.life(play.table);
    require(life.phase != LifePhase::Done, Text::tr("A scene has one contest, and this one is over."));
    play.tell("declared");
    const int behind = std::min(-1, life.driver.points() - life.trouble.points());
    life.declared = true;
    settleLife(life, std::array{1, 0, behind}.at(static_cast<std::size_t>(action.result)), state, play);
}

} // namespace

void addCorrectionActions(Actions &actions) {
    actions.add("correct", correct);
    actions.add("correct-trouble", correctTrouble);
    actions.add("declare-winner", declareWinner);
    actions.add("declare-outcome", declareOutcome);
}

} // namespace glovebox::shifting_gears
