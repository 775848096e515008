#include "core/games/quickshock/game.h"
#include "core/games/quickshock/house.h"

namespace glovebox::quickshock {
namespace {

constexpr auto author = Passage::Source::Author;
constexpr auto ruling = Passage::Source::Ruling;

Chapter investigationChapter() {
    return {
        "investigation",
        Text::tr("Investigation"),
        {
            {author,
             Text::tr(
                 "QuickShock GUMSHOE is by Robin D. Laws, for Pelgrane Press. Where his column on it is silent, we "
                 "follow the GUMSHOE System Reference Document, version 3. Every sentence here is our own retelling.")},
            {author,
             Text::tr("This work is based on the GUMSHOE SRD (found at "
                      "https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), a product "
                      "of Pelgrane Press, developed, written, and edited by Robin D. Laws with additional "
                      "material by Kenneth Hite and Kevin Kulp, and licensed for our use under the Creative Commons "
                      "Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).")},
            {author,
             Text::tr("Investigative abilities have no ratings, and finding a clue takes no roll. A Push buys a "
                      "benefit other than information from an Investigative ability, and never applies to a General "
                      "one. Pushes and pools refill for each scenario.")},
            {ruling, Text::tr("A table may change the number of Pushes."), {house::pushCount}},
            {ruling,
             Text::tr("The GM writes clues ahead, and reveals each to a character with its ability. Until then it "
                      "stays out of the log, search, the table view and every export. Clues that nobody found "
                      "wait for the next scenario. The campaign file and its JSON copy keep them sealed, which stops "
                      "a spoiler but not a spy.")},
        }};
}

Chapter charactersChapter() {
    return {"characters",
            Text::tr("Characters"),
            {
                {ruling,
                 Text::tr("A character starts with packages of Investigative abilities, and shares points among ten "
                          "General abilities. The packages are our own. No budget limits the GM's extras."),
                 {house::packageCount, house::generalPoints},
                 {house::packages(), house::abilities(), house::generals()}},
                {author,
                 Text::tr("Each scenario earns an improvement point. One raises a General rating by 1, and two buy an "
                          "Investigative ability.")},
                {ruling,
                 Text::tr("A table may change the pace of improvement. A new character spends all of its points."),
                 {house::scenarioReward, house::abilityCost}},
            }};
}

Chapter testsChapter() {
    return {"tests",
            Text::tr("Tests and hazards"),
            {
                {author, Text::tr("Spend points from the ability's pool, then roll one die and add them. You pass at "
                                  "or over the Difficulty, which is usually 4. You may test an ability rated 0.")},
                {author, Text::tr("To piggyback on a leader's test, each follower pays 1 point, or else the Difficulty "
                                  "rises by 2. In cooperation, a second character's spend is added, less 1.")},
                {ruling, Text::tr("A follower who has a point pays it.")},
                {author, Text::tr("Physical hazards test Athletics or Health and deal Injuries. Mental ones test "
                                  "Composure and deal Shocks. Whoever fails takes the Minor or Major card.")},
                {ruling,
                 Text::tr("The starter hazards are our own. The GM may name another Difficulty."),
                 {},
                 {house::hazards()}},
            }};
}

Chapter fightsChapter() {
    return {
        "fights",
        Text::tr("Fights"),
        {
            {author,
             Text::tr("The group picks one objective. That, the foe and the kind of hero set the Difficulty: Kill and "
                      "Escape have their own numbers, and the rest use Other. The GM rolls nothing."),
             {},
             house::threatTables()},
            {author, Text::tr("Everyone declares a Fighting spend before any roll. Then each makes one test, highest "
                              "spend first, and describes it. Add up the margins, each worth at most +3. On 0 or more "
                              "the group gains its objective; otherwise the foe wins, though only cards can kill.")},
            {author, Text::tr("A margin of 4 or more earns a Push, or refills one General ability other than "
                              "Athletics, Fighting and Health.")},
            {author, Text::tr("Win or lose, whoever fails takes the foe's Minor or Major card. Whoever passes pays the "
                              "Toll from any mix of Athletics, Fighting and Health, or takes the Minor card.")},
            {author, Text::tr("For each character who stays out, the rest have −1 to Fighting and +1 Toll, unless the "
                              "GM waives it.")},
            {ruling,
             Text::tr("Extras and the characters of absent players don't count as staying out. Equal spends roll in "
                      "any order. The GM may adjust the Difficulty, and abandoning a fight gives back the spends not "
                      "yet rolled. Nothing else can deal a card to someone whose fight is half rolled. The starter "
                      "foes are our own."),
             {},
             {house::foes()}},
        }};
}

Chapter cardsChapter() {
    return {
        "cards",
        Text::tr("Injuries and Shocks"),
        {
            {author, Text::tr("Each card has its own effect and its own way out. A scenario's end discards all but "
                              "Continuity cards.")},
            {author,
             Text::tr("Injuries and Shocks are counted apart, and a combination card is both. The third of a kind is "
                      "final in Horror mode, and the fourth in Occult Adventure. The final Injury kills, and the final "
                      "Shock takes you out of play. A Nonlethal card counts, but is never the final one.")},
            {ruling, Text::tr("A campaign starts in Horror mode."), {house::occultAdventure}},
            {ruling,
             Text::tr("The column deals the Major card for a miss by more than 2, and the reference document for a "
                      "miss by 2 or more. We start with the column's rule."),
             {house::majorAtTwo}},
            {ruling,
             Text::tr("The starter cards are our own. A card's modifier applies to tests of the General abilities that "
                      "it names, with commas between them, and modifiers add up. The table judges when a way out is "
                      "met. A character who takes a final card is listed as retired."),
             {},
             {house::cards()}},
        }};
}

} // namespace

Rulebook rulebook() {
    return {investigationChapter(), charactersChapter(), testsChapter(), fightsChapter(), cardsChapter()};
}

} // namespace glovebox::quickshock
