#include "core/games/gears/game.h"
#include "core/games/gears/house.h"

namespace glovebox::gears {
namespace {

constexpr auto author = Passage::Source::Author;
constexpr auto ruling = Passage::Source::Ruling;

Chapter testsChapter() {
    return {
        "tests",
        Text::tr("Tests"),
        {
            {author,
             Text::tr("Gears is a light game for any genre, run by a GM. Your Mastery Level is a trait plus a skill's "
                      "rank: untrained −2, novice 0, journeyman +2, master +4. A plain trait test has no rank.")},
            {author,
             Text::tr("Roll 3d6 and add the circumstances to the roll, never to the Mastery Level. You succeed at or "
                      "under it. Routine adds nothing, Challenging adds 2, and near-total darkness adds 6.")},
            {ruling, Text::tr("We add Easy and Hard, and the GM may name any number."), {}, {house::difficulties()}},
            {ruling, Text::tr("In an opposed test, the larger margin under Mastery wins. A tie, or two failures, goes "
                              "to the defender.")},
        }};
}

Chapter charactersChapter() {
    return {"characters",
            Text::tr("Characters"),
            {
                {author, Text::tr("Characters are bought with points, with optional packages for a job or a "
                                  "background. There are no classes or levels.")},
                {ruling,
                 Text::tr("There are six traits. Lowering one at creation refunds its price. Points awarded in play "
                          "are spent at the same prices, and the GM's extras cost nothing."),
                 {house::startingPoints, house::traitStart, house::traitLowest, house::traitHighest, house::traitCost,
                  house::noviceCost, house::journeymanCost, house::masterCost},
                 {house::traits()}},
                {ruling,
                 Text::tr("A package is a bundle of purchases at normal prices: steps of a trait, ranks of a skill, "
                          "and talents. The list is ours."),
                 {},
                 {house::packages()}},
                {ruling, Text::tr("A draft can give a package up again, and always pays today's prices. A finished "
                                  "character keeps their points when prices change.")},
            }};
}

Chapter skillsChapter() {
    return {
        "skills",
        Text::tr("Skills and talents"),
        {
            {author,
             Text::tr(
                 "Everyone has the basic skills untrained. An advanced skill can't be tried below novice, but costs "
                 "the same. A group, such as Language, is taken once for each specialisation that you think of.")},
            {ruling,
             Text::tr("The list of skills is ours, built round the ones that the author names."),
             {},
             {house::skills()}},
            {author, Text::tr("A talent gives a bonus in certain circumstances.")},
            {ruling,
             Text::tr(
                 "A talent is a name, a circumstance and a modifier to the roll. Tick it on a test where it applies."),
             {house::talentCost},
             {house::talents()}},
        }};
}

Chapter fightsChapter() {
    return {
        "fights",
        Text::tr("Fights and healing"),
        {
            {author,
             Text::tr("Damage is the one roll that is not a test. Its dice are added up, and written like 3d6+2.")},
            {ruling,
             Text::tr("Hit points are Strength + Stamina, and turns go by Agility. An attack is a test of the weapon's "
                      "skill. Damage is the weapon's dice less armour, and at 0 hit points you are out of the fight."),
             {},
             {house::weapons(), house::armour()}},
            {ruling,
             Text::tr("A Medicine test restores some hit points. Each patient gets one attempt for each fight. Rest "
                      "restores more."),
             {house::healingDice, house::restHealing}},
            {ruling, Text::tr("Healing takes the healer's turn until the fight is decided. A weapon whose skill is a "
                              "group uses one of your specialisations in it.")},
        }};
}

} // namespace

Rulebook rulebook() {
    return {testsChapter(), charactersChapter(), skillsChapter(), fightsChapter()};
}

} // namespace glovebox::gears
