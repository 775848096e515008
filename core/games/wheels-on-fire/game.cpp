#include "core/dice/pool_odds.h"
#include "core/games/wheels-on-fire/rules.h"

#include <QSet>

#include <cmath>

namespace glovebox::wheels {
namespace {

// lupdate would take a qualified return type for the class of the texts below.
using Answer = OddsQuery::Answer;

/// Every die fails, and not all of them do so without a 1.
double fumbleChance(int dice, int difficulty) {
    return std::pow((difficulty - 1) / 10.0, dice) - std::pow((difficulty - 2) / 10.0, dice);
}

Answer poolChances(const QString &subject, const OddsQuery::Options &options) {
    const int dice = OddsQuery::number(subject, "DICE");
    const int difficulty =
        OddsQuery::number(options.value("difficulty", QString::number(standardDifficulty)), "--difficulty");
    requireWithin(dice, 1, limits::diceInRoll, Text::tr("The number of dice"));
    requireWithin(difficulty, 2, hardest, Text::tr("A Difficulty"));
    const Distribution odds = successOdds(dice, 10, difficulty);
    const double fumble = fumbleChance(dice, difficulty);
    const double failure = std::pow((difficulty - 2) / 10.0, dice);
    QList<QStringList> table{
        {Text::tr("Successes"), Text::tr("Chance")}, {Text::tr("Fumble"), percent(fumble)}, {"0", percent(failure)}};
    for (int successes = 1; successes < odds.end(); ++successes)
        table.append({QString::number(successes), percent(odds.chanceOf(successes))});
    return {chancesByValue(odds) | QJsonObject{{"fumble", fumble}, {"0", failure}}, table};
}

/// With any free and carried successes, which a fumble forfeits.
Distribution successesOf(const Roll &roll) {
    const Distribution rolled = successOdds(roll.count, roll.sides, roll.litFrom);
    const double fumble = fumbleChance(roll.count, roll.litFrom);
    Distribution odds;
    odds.add(0, fumble);
    for (int successes = 0; successes < rolled.end(); ++successes)
        odds.add(successes + roll.bonus, std::max(0.0, rolled.chanceOf(successes) - (successes == 0 ? fumble : 0)));
    return odds;
}

QString chances(const QList<Roll> &rolls) {
    if (rolls.isEmpty() || rolls.first().purpose.isEmpty() || rolls.first().purpose == "roll.location")
        return {};
    const Roll &own = rolls.first();
    const QString pool = Text::tr("%1d10 at %2").arg(own.count).arg(own.litFrom);
    const bool opposed = rolls.size() > 1 && rolls[1].purpose != "roll.trap" && rolls[1].purpose != "roll.location";
    if (own.purpose == "roll.damage")
        return Text::tr("%1: %2 to wound")
            .arg(pool,
                 percent(compare(successesOf(own), opposed ? successesOf(rolls[1]) : Distribution::certain(0)).ahead,
                         0));
    const QString fumble = percent(fumbleChance(own.count, own.litFrom), 0);
    if (opposed)
        return Text::tr("%1: %2 to win, %3 to fumble")
            .arg(pool, percent(compare(successesOf(own), successesOf(rolls[1])).ahead, 0), fumble);
    return Text::tr("%1: %2 to succeed, %3 to fumble").arg(pool, percent(1 - successesOf(own).chanceOf(0), 0), fumble);
}

QStringList ideas(const QString &topic) {
    if (topic == "name")
        return {"Mercy Kane",     "Deacon",   "Juno Blaze", "Tiny",  "Widow Okafor",
                "Rasputin Jones", "Calamity", "Doc Piston", "Sugar", "El Notario"};
    if (topic == "quality")
        return {Text::tr("Ice in the veins"), Text::tr("Crowd favourite"), Text::tr("Born on a dirt track"),
                Text::tr("Dead shot"), Text::tr("Grease whisperer")};
    if (topic != "concept")
        return {};
    return {Text::tr("A hearse with a pipe organ"), Text::tr("An armoured mobile library"),
            Text::tr("A combine harvester, lowered"), Text::tr("A wedding limousine with a grudge"),
            Text::tr("A street sweeper that sweeps rivals")};
}

void checkBody(const Body &body) {
    checkField(static_cast<int>(body.ratings.size()), abilityCount, abilityCount, "ratings");
    for (const Rating &rating : body.ratings) {
        checkField(rating.rank, 1, 10, "rank");
        checkField(rating.lost, 0, 10, "lost");
        checkField(rating.stunned, 0, 10, "stunned");
    }
}

void checkRun(const Run &run, const State &state) {
    checkCourse(run.course);
    checkField(static_cast<int>(run.entrants.size()), 2, limits::listLength, "entrants");
    checkField(run.current, 0, static_cast<int>(run.entrants.size()) - 1, "current");
    checkField(run.turn, 1, largestNumber, "turn");
    QSet<int> drivers;
    for (const Entrant &entrant : run.entrants) {
        drivers.insert(characterIn(state.characters, {entrant.driver}).id);
        checkField(entrant.leg, 0, static_cast<int>(run.course.legs.size()), "leg");
        for (const int number :
             {entrant.progress, entrant.slowedBy, entrant.spedBy, entrant.glory, entrant.blinded, entrant.blindTurns})
            checkField(number, 0, largestNumber, "entrants");
    }
    require(drivers.size() == run.entrants.size() && (run.quarry == 0 || drivers.contains(run.quarry)),
            Text::tr("“%1” names someone who isn't there.").arg("entrants"));
    for (const int place : run.places)
        characterIn(state.characters, {place});
}

} // namespace

State Rules::start() {
    State state;
    // The legs are the author's sample; the prizes and the stunt are ours.
    state.courses = {{.id = 1,
                      .name = Text::tr("Sample course"),
                      .glory = 8,
                      .prize = 5000,
                      .legs = {{Text::tr("Opening run"), 4, 4},
                               {Text::tr("First zig-zag"), 6, 2},
                               {Text::tr("Corkscrew"), 8, 1},
                               {Text::tr("Hilly pass"), 5, 2},
                               {Text::tr("Switchback"), 9, 1},
                               {Text::tr("Home stretch"), 4, 6}},
                      .stunts = {{Text::tr("Jump the gorge"), 8, 4}}}};
    return state;
}

QStringList Rules::detailKeys() {
    return {"born",      "before", "involved", "looks", "strangest",   "vehicle", "concept",
            "signature", "colour", "decal",    "horn",  "catchphrase", "notes"};
}

void Rules::addActions(Actions &actions) {
    for (const auto add : {addSheetActions, addUpkeepActions, addTaskActions, addHarmActions, addCourseActions,
                           addRunActions, addDrivingActions, addCombatActions})
        add(actions);
}

void Rules::check(const Driver &driver) {
    checkBody(driver.body);
    checkBody(driver.vehicle);
    for (const int rank : driver.skills)
        checkField(rank, 0, 10, "skills");
    for (const Mount &mount : driver.mounts) {
        checkField(mount.count, 1, 10, "count");
        checkField(mount.ammo, 0, mount.count * shotsInMount, "ammo");
    }
    for (const auto &[field, value] : {std::pair{"glory", driver.glory},
                                       {"glorySpent", driver.glorySpent},
                                       {"money", driver.money},
                                       {"wins", driver.wins},
                                       {"fuelUsed", driver.fuelUsed}})
        checkField(value, 0, largestNumber, field);
    checkField(driver.carried, 0, 100, "carried");
}

void Rules::check(const State &state) {
    for (const Course &course : state.courses)
        checkCourse(course);
    for (const Run &run : state.runs)
        checkRun(run, state);
    for (const Harm &harm : state.harms) {
        characterIn(state.characters, {harm.target});
        for (const int number : {harm.dice, harm.carried, harm.armour, harm.wound})
            checkField(number, 0, 2 * limits::diceInRoll, "harms");
        checkField(harm.location, 0, 10, "location");
    }
}

const Game &game() {
    static const Game definition{
        .key = "wheels-on-fire",
        .title = "Wheels On Fire",
        .author = "Vincent Diakuw",
        .pitch = QT_TRANSLATE_NOOP("glovebox::Text", "Car combat with fistfuls of d10s. With a GM."),
        .hasGm = true,
        .wording = wording(),
        .rulebook = rulebook,
        .load = PartyGame<Rules>::load,
        .ideas = ideas,
        .openTopics = {},
        .oddsQueries = {{"wheels", "DICE [--difficulty N]", {"difficulty"}, poolChances}},
        .sceneKinds = {"race", "arena", "chase", "plain"},
        .pictureSlots = {"portrait", "car"},
        .chances = chances,
    };
    return definition;
}

} // namespace glovebox::wheels
