#include "core/games/wheels-on-fire/game.h"
#include "core/games/wheels-on-fire/house.h"

namespace glovebox::wheels {
namespace {

constexpr auto author = Passage::Source::Author;
constexpr auto ruling = Passage::Source::Ruling;

Chapter tasksChapter() {
    return {
        "tasks",
        Text::tr("Tasks and contests"),
        {
            {author, Text::tr("Add an Ability and a Skill, and roll that many d10s. Each die at or over the Difficulty "
                              "is a success, and more successes are a better Outcome. Failing with a 1 among the dice "
                              "is a fumble, and things get worse. Everyday chores need no roll.")},
            {author, Text::tr("In a contest each side rolls against its own Difficulty. The most successes win, and "
                              "the difference is the Outcome. Successes beyond the first can be carried to a related "
                              "attempt. There is no Driving skill: your vehicle's ratings serve as Skills.")},
            {ruling,
             Text::tr("The author's tables are lost, so these are ours. A fumble's severity is its number of 1s, and a "
                      "tied contest changes nothing. Carried successes are added to the later roll unless it fumbles, "
                      "and lapse with the scene."),
             {house::easiest},
             {house::difficulties(), house::outcomes()}},
            {ruling,
             Text::tr("Driving rolls are Reflexes + Handling, Balls + Speed and Brains + Sensors, though the table may "
                      "pick another Ability. A psionic power is a task of Cool, and the GM tells its effect.")},
        }};
}

Chapter driversChapter() {
    return {"drivers",
            Text::tr("Drivers"),
            {
                {author, Text::tr("Settle whether you play before or after the Collapse, and answer five questions "
                                  "about your driver. Share 12 points among five Abilities, from 1 to 5, where 2 is "
                                  "ordinary. Share 25 among Skills, up to 5.")},
                {author,
                 Text::tr("Then take two picks: a Minor Quality, which lowers the Difficulty by 1 where it applies; "
                          "Super Human, an Ability raised from 5 to 6; Grand Mastery, two Skills raised from 5 to 6; "
                          "or a psionic power, of which only Danger Sense and Empathy exist before the Collapse.")},
                {author,
                 Text::tr("If the GM agrees, both picks make one Major Quality, which gives a free success unless you "
                          "fumble. Only one driver holds a given Quality as Major, and a gritty game has none.")},
                {ruling,
                 Text::tr("The author names Balls, Muscle, Dodge & Escape and Vehicle Attack. The rest are ours, and "
                          "any can be renamed."),
                 {},
                 {house::abilities(), house::skills()}},
            }};
}

Chapter vehiclesChapter() {
    return {
        "vehicles",
        Text::tr("Vehicles"),
        {
            {author, Text::tr("Think of a concept. Share 15 dice among Sensors, Armour, Special, Speed and Handling, "
                              "from 1 to 5. Mount 8 − Handling weapons, each with 5 shots; one can be taken more than "
                              "once. Choose one bonus feature. Then design a decal, a paint scheme, a horn and a catch "
                              "phrase. The usual fittings, liquorice dispenser included, come free.")},
            {ruling,
             Text::tr(
                 "The text gives two rates for fuel. We take the tank from Handling, and charge for each turn in which "
                 "you attack, and every turn in an arena. Refuelling and reloading are free between events."),
             {house::kilometresInTank, house::kilometresInTurn}},
        }};
}

Chapter gloryChapter() {
    return {
        "glory",
        Text::tr("Glory"),
        {
            {author, Text::tr("Glory is fame that you can roll. Add it to any task, contest, damage or resistance "
                              "roll, up to the size of the pool or 5 dice, whichever is more. Each evening brings 1.")},
            {author,
             Text::tr(
                 "A winner takes the course's Glory, and second place a quarter. The first to complete a stunt takes "
                 "its Glory. Cause a crash, and you steal what your victim has gained in that race or duel.")},
            {author, Text::tr("Glory also improves drivers and vehicles. Work on a vehicle costs $1,000 for each point "
                              "as well, and the GM may ask a day of practice for each point.")},
            {ruling,
             Text::tr("Glory that is rolled is spent, and a quarter rounds down. A course can also have a purse. The "
                      "prices are ours."),
             {house::skillCost, house::abilityCost, house::weaponCost, house::perkCost}},
        }};
}

Chapter racesChapter() {
    return {
        "races",
        Text::tr("Races and duels"),
        {
            {author, Text::tr("A course is a row of legs, each with a Difficulty and the successes that it needs; "
                              "spare ones are lost. Roll Speed at 6 to slow down, which makes the leg easier and "
                              "longer, or at 5 to speed up, which does the opposite. A race of laps needs a success "
                              "for every 20, at Difficulty 4, 5 or 6, with everyone on the same leg.")},
            {author, Text::tr("Drivers on one leg can manoeuvre against each other with Handling, and the loser drops "
                              "that many successes. Dropping below 0 is a crash, and so is fumbling Speed or Handling. "
                              "Both at once is a wipe-out. Before the Collapse, no ranged weapon is used in a race.")},
            {ruling,
             Text::tr("Turns go by Reflexes + Speed. You may roll Speed, a step for each success, and then you drive, "
                      "manoeuvre, attack or try a stunt, which is a Handling roll at its own Difficulty. Those who "
                      "finish on the same turn are placed by that turn's successes. You are out with no Speed, "
                      "Handling or fuel, or a disabled driver, and the last one running wins.")},
            {ruling,
             Text::tr("An attack is Reflexes + Vehicle Attack + Accuracy against Reflexes + Handling, and its Outcome "
                      "goes into the damage. A signature attack does Special dice and a ram Speed dice; those and gas "
                      "reach only the same leg. In an arena everyone is in reach."),
             {house::shortReach, house::mediumReach, house::longReach}},
            {ruling,
             Text::tr("A trap stays on its leg and tests the next vehicles to enter, which avoid it with a Handling "
                      "success. On a track of laps it tests the next to drive, and in an arena the next to attack its "
                      "owner."),
             {house::smallTrap, house::mediumTrap, house::largeTrap}},
            {ruling, Text::tr("Nobody enters the first leg, so a trap there tests the next to drive on it.")},
        }};
}

Chapter chasesChapter() {
    return {
        "chases",
        Text::tr("Chases"),
        {
            {author, Text::tr("A chase is a race in which the quarry makes up each leg on the way. The quarry "
                              "escapes with a lead of 5 successes.")},
            {author, Text::tr("If the quarry clears a leg with the pursuer more than a full leg behind, or the "
                              "pursuer crashes, the quarry may roll Dodge & Escape to end it. If the quarry "
                              "crashes, the pursuer may roll Vehicle Attack to end it.")},
            {ruling, Text::tr("Those two rolls use Reflexes at Difficulty 6, and come at once, outside the turns. "
                              "Among several pursuers, the lead is over the nearest.")},
            {ruling,
             Text::tr("A pursuer can't leave a leg before the quarry does, and waits one success short of its end.")},
        }};
}

Chapter damageChapter() {
    return {
        "damage",
        Text::tr("Damage"),
        {
            {author,
             Text::tr(
                 "Roll the Threat's dice at Difficulty 6, and add the successes of the roll that caused it. A driver "
                 "resists with Muscle and any armour that helps, and a vehicle with Armour alone. What is left is the "
                 "wound, and a die says which Ability it hits. Glory can force that die to be rolled again.")},
            {author, Text::tr("The Ability loses dice from the top until their ranks cover the wound: a 4 drops to 3 "
                              "on a wound of up to 4, and to 2 on 5 to 7. A hit on a disabled Ability moves down the "
                              "list. With all five disabled, the next wound is the end.")},
            {ruling,
             Text::tr("The hit location is a d10, two faces for each Ability in the sheet's order. A crash is a Threat "
                      "of as many dice as the leg's Difficulty, and loses the leg's progress. A wipe-out rolls it "
                      "twice, and once more against the driver. Caltrops put an odd point on Speed."),
             {house::rerollCost},
             {house::threats()}},
            {ruling,
             Text::tr("A fumbled damage roll does no harm, whatever was carried into it. A Threat from the list has a "
                      "limit on its dice, however long the fall."),
             {house::largestThreat}},
            {ruling,
             Text::tr(
                 "Stun ends with the scene. Drivers mend with rest, the worst wound first, and vehicles with money."),
             {house::diceInDay, house::repairCost}},
        }};
}

} // namespace

Rulebook rulebook() {
    return {tasksChapter(), driversChapter(), vehiclesChapter(), gloryChapter(),
            racesChapter(), chasesChapter(),  damageChapter()};
}

} // namespace glovebox::wheels
