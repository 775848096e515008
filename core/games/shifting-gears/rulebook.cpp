#include "core/games/shifting-gears/game.h"
#include "core/games/shifting-gears/house.h"

namespace glovebox::shifting_gears {
namespace {

constexpr auto author = Passage::Source::Author;
constexpr auto ruling = Passage::Source::Ruling;

Chapter basicsChapter() {
    return {"basics",
            Text::tr("The idea"),
            {
                {author, Text::tr("You are young street racers in Southern California, with bad cars and worse jobs. "
                                  "You race each other at night, and by day you make each other's lives difficult. "
                                  "Nobody is the game master, and you need know nothing about cars.")},
                {author, Text::tr("Winning pays for a better car, but your job and your friends pay for it too. The "
                                  "game is about how much you will give up.")},
                {author, Text::tr("All dice are six-sided, and you never add their faces. What counts is the best "
                                  "match: the size of the largest group of equal dice. Three 1s beat two 6s.")},
            }};
}

Chapter racersChapter() {
    return {
        "racers",
        Text::tr("Making a racer"),
        {
            {author,
             Text::tr(
                 "Share 13 dice among three attributes, with at least one in each. Racing covers all that happens in "
                 "the car, Relationships covers people, and Responsibility covers the rest. They never change.")},
            {author, Text::tr("Write eight narrow skills, each under one attribute. An attribute holds no more skills "
                              "than the larger of the other two has dice, so a specialist has few tricks. If anyone "
                              "objects to a skill, rewrite it.")},
            {ruling,
             Text::tr("Another player may object at any time. A flagged skill can't boost, and a racer can't be "
                      "finished while a flag stands. A rewrite clears the flags; an objector may withdraw; the table "
                      "may dismiss an objection. One raised in a contest waits until that contest ends.")},
            {author,
             Text::tr(
                 "Roll Racing, Responsibility and Relationships. The three best matches are your resources: Car, Job "
                 "and Friends. Then say what they are, and give your racer a name, an age under 28, and some style.")},
            {ruling,
             Text::tr("Skills grow past eight in play, but each attribute's limit still holds. Where a list is full, a "
                      "new skill may replace an old one."),
             {house::skillLimitInPlay}},
        }};
}

Chapter cycleChapter() {
    return {"cycle",
            Text::tr("The cycle"),
            {
                {author, Text::tr("Play opens with a race. Then each player gets a real life scene, and then comes the "
                                  "next race. Go round until the story feels told.")},
                {author,
                 Text::tr("If all agree to an extra scene for one player, everyone gets the same chance. You can cut "
                          "away from a scene at a tense moment and come back to it, and a scene may be a flashback.")},
                {ruling,
                 Text::tr("Take real life scenes in any order, or pass. An absent player is skipped, holds no Trouble, "
                          "and is still owed the scene. The next race waits until parked scenes are finished or "
                          "abandoned. A scene abandoned before its first roll or new skill doesn't cost the turn, and "
                          "a newcomer gets a scene in the cycle under way."),
                 {house::playersForScene}},
            }};
}

Chapter contestsChapter() {
    return {"contests",
            Text::tr("Contests and boosts"),
            {
                {author, Text::tr("A skill gives its attribute a boost when it fits what is happening. The text that "
                                  "survives does not say how contests or boosts are rolled.")},
                {ruling, Text::tr("Pools are fixed at the first roll. Each round, every side rolls its pool and adds "
                                  "its best match to its points.")},
                {ruling,
                 Text::tr("After rolling, a side may boost with a fitting skill: keep the best match, and reroll the "
                          "rest. The new best match counts. Boost in any order until the next roll closes the round."),
                 {house::boostsInRound, house::skillUses, house::boostAddsDice, house::boostDice}},
            }};
}

Chapter raceChapter() {
    return {
        "race",
        Text::tr("Races"),
        {
            {author, Text::tr("At least two racers take part. Each rolls Racing + Car, and only Racing skills apply. "
                              "Agree the finish first: 2 or 3 rounds for a drag race, 6 for a long one, or a highway "
                              "race that runs until someone leads everyone by 4 points.")},
            {author, Text::tr("The winner takes 12 Victory dice, second place 6, third place 3, and everyone else 1. A "
                              "scene may hold several races.")},
            {ruling,
             Text::tr("Each race in a scene pays. With that switched off, only the first does."),
             {house::everyRacePays}},
            {ruling,
             Text::tr(
                 "Before a round, any player, racing or not, may narrate a complication against one racer or the whole "
                 "field: traffic, roadworks, police, weather, a fault. Those hit roll fewer dice that round."),
             {house::complicationsEach, house::complicationDice, house::complicationsCounted, house::smallestPool}},
            {ruling, Text::tr("A tie for first is a photo finish. Those tied roll their plain pools until one has the "
                              "best match; if each has a single die, the higher face wins. The rest of them are "
                              "second. Lower ties share the better place.")},
            {ruling,
             Text::tr("A racer may drop out for a small prize, and a sole survivor wins at once. Even highway races "
                      "run long, so the road has an end, where the leader wins."),
             {house::dropOutPrize, house::roadLength}},
        }};
}

Chapter lifeChapter() {
    return {
        "life",
        Text::tr("Real life"),
        {
            {author, Text::tr("One player is the driver. Agree which attribute and which resource the trouble calls "
                              "for: together they are the driver's pool. The others share as many dice as the driver's "
                              "two largest attributes, and must use them all.")},
            {author, Text::tr("At any point in the scene the driver may add one skill that makes sense there. A race "
                              "in such a scene follows these rules and pays no Victory dice.")},
            {ruling,
             Text::tr("We call the others' dice Trouble, and the spare ones go to different players each time. They "
                      "form one pool, which grows evenly until the last round holds them all. Stake your dice with a "
                      "complication; any shortfall is taken from you in turn. Trouble has no boosts. If you can't "
                      "agree on the attribute and resource, the other players choose."),
             {house::lifeRounds}},
            {ruling,
             Text::tr("If the driver ends ahead, the scene's resource rises, unless it is Car. Level changes nothing. "
                      "Behind, the driver either pays Victory dice for the points short or lets the resource fall. A "
                      "resource at 0 adds no dice, but it can still be a scene's resource, which is the way back up."),
             {house::lifeGain, house::lifeRaisesCar, house::lifeLoss, house::buyOffPrice}},
        }};
}

Chapter upgradeChapter() {
    return {"upgrade",
            Text::tr("Increase, use, pay"),
            {
                {author, Text::tr("Victory dice improve resources. Choose one to increase, one to use, and one to pay "
                                  "with. If all three differ, the one you pay with falls by 1.")},
                {author, Text::tr("If you use and pay with the same resource, it burns: roll its dice plus the newly "
                                  "increased resource's, and it falls by the best match. If you use the resource that "
                                  "you increase, that one burns.")},
                {ruling,
                 Text::tr("Spend after the contest in your own real life scene. Stake any number of Victory dice and "
                          "roll them: the gain is their best match, up to the value of the resource you use. You keep "
                          "the dice you didn't stake. You can't pay with what you increase."),
                 {house::upgradesInScene, house::gainIsOne, house::smallestResource}},
                {ruling,
                 Text::tr("When the increased resource burns, roll its new value plus the resource you pay with. It "
                          "falls by the best match, and the one you pay with stays as it is."),
                 {house::selfBurnAlsoPays}},
            }};
}

} // namespace

Rulebook rulebook() {
    return {basicsChapter(), racersChapter(), cycleChapter(),  contestsChapter(),
            raceChapter(),   lifeChapter(),   upgradeChapter()};
}

} // namespace glovebox::shifting_gears
