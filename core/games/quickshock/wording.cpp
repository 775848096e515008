#include "core/games/quickshock/game.h"
#include "core/games/quickshock/house.h"

namespace glovebox::quickshock {
namespace {

/// Every table of Difficulties has the same rows.
Wording threatWording() {
    const Wording threats{
        {"weak", QT_TRANSLATE_NOOP("Narration", "Weak")},
        {"tough-but-outmatched", QT_TRANSLATE_NOOP("Narration", "Tough but Outmatched")},
        {"evenly-matched", QT_TRANSLATE_NOOP("Narration", "Evenly Matched")},
        {"superior", QT_TRANSLATE_NOOP("Narration", "Superior")},
        {"vastly-superior", QT_TRANSLATE_NOOP("Narration", "Vastly Superior")},
        {"overwhelming", QT_TRANSLATE_NOOP("Narration", "Overwhelming")},
        {"too-awful-to-contemplate", QT_TRANSLATE_NOOP("Narration", "Too Awful to Contemplate")},
    };
    Wording all;
    for (const HouseList &table : house::threatTables())
        for (const HouseRow &row : table.standard)
            all.insert(QString(table.key) + '.' + row.id, threats[row.id]);
    return all;
}

Wording rulesWording() {
    return {
        {"generals.athletics", QT_TRANSLATE_NOOP("Narration", "Athletics")},
        {"generals.athletics.about", QT_TRANSLATE_NOOP("Narration", "Run, climb, and dodge a fall or a fire.")},
        {"generals.composure", QT_TRANSLATE_NOOP("Narration", "Composure")},
        {"generals.composure.about", QT_TRANSLATE_NOOP("Narration", "Keep your mind when horror strikes.")},
        {"generals.driving", QT_TRANSLATE_NOOP("Narration", "Driving")},
        {"generals.driving.about", QT_TRANSLATE_NOOP("Narration", "Handle a car, a carriage or a boat.")},
        {"generals.fighting", QT_TRANSLATE_NOOP("Narration", "Fighting")},
        {"generals.fighting.about", QT_TRANSLATE_NOOP("Narration", "Your one roll in every fight.")},
        {"generals.first-aid", QT_TRANSLATE_NOOP("Narration", "First Aid")},
        {"generals.first-aid.about", QT_TRANSLATE_NOOP("Narration", "Rid a friend of an Injury card.")},
        {"generals.health", QT_TRANSLATE_NOOP("Narration", "Health")},
        {"generals.health.about", QT_TRANSLATE_NOOP("Narration", "Withstand poison, cold and sickness.")},
        {"generals.mechanics", QT_TRANSLATE_NOOP("Narration", "Mechanics")},
        {"generals.mechanics.about", QT_TRANSLATE_NOOP("Narration", "Mend a machine, or pick a lock.")},
        {"generals.preparedness", QT_TRANSLATE_NOOP("Narration", "Preparedness")},
        {"generals.preparedness.about", QT_TRANSLATE_NOOP("Narration", "Have just the right thing with you.")},
        {"generals.sense-trouble", QT_TRANSLATE_NOOP("Narration", "Sense Trouble")},
        {"generals.sense-trouble.about", QT_TRANSLATE_NOOP("Narration", "Notice danger before it arrives.")},
        {"generals.sneaking", QT_TRANSLATE_NOOP("Narration", "Sneaking")},
        {"generals.sneaking.about", QT_TRANSLATE_NOOP("Narration", "Hide, shadow, and get in unseen.")},
        {"amateurs", QT_TRANSLATE_NOOP("Narration", "Amateur adventurers")},
        {"soldiers", QT_TRANSLATE_NOOP("Narration", "Soldiers")},
        {"insurgents", QT_TRANSLATE_NOOP("Narration", "Ex-insurgents")},
        {"civilians", QT_TRANSLATE_NOOP("Narration", "Ordinary people")},
        {"objective.kill", QT_TRANSLATE_NOOP("Narration", "Kill")},
        {"objective.escape", QT_TRANSLATE_NOOP("Narration", "Escape")},
        {"objective.render-helpless", QT_TRANSLATE_NOOP("Narration", "Render Helpless")},
        {"objective.gain-surrender", QT_TRANSLATE_NOOP("Narration", "Gain Surrender")},
        {"objective.beat-up", QT_TRANSLATE_NOOP("Narration", "Beat Up")},
        {"objective.block", QT_TRANSLATE_NOOP("Narration", "Block")},
        {"objective.drive-away", QT_TRANSLATE_NOOP("Narration", "Drive Away")},
        {"objective.escape-with-captive", QT_TRANSLATE_NOOP("Narration", "Escape with a Captive")},
        {"objective.gain-item", QT_TRANSLATE_NOOP("Narration", "Gain an Item")},
        {"objective.overrun", QT_TRANSLATE_NOOP("Narration", "Overrun")},
        {"objective.topple", QT_TRANSLATE_NOOP("Narration", "Topple")},
        {"athletics", QT_TRANSLATE_NOOP("Narration", "Athletics")},
        {"health", QT_TRANSLATE_NOOP("Narration", "Health")},
        {"composure", QT_TRANSLATE_NOOP("Narration", "Composure")},
        {"injury", QT_TRANSLATE_NOOP("Narration", "Injury")},
        {"shock", QT_TRANSLATE_NOOP("Narration", "Shock")},
        {"combination", QT_TRANSLATE_NOOP("Narration", "Injury and Shock")},
        {"ordinary-card", QT_TRANSLATE_NOOP("Narration", "Plain")},
        {"nonlethal", QT_TRANSLATE_NOOP("Narration", "Nonlethal")},
        {"continuity", QT_TRANSLATE_NOOP("Narration", "Continuity")},
        {"nonlethal-continuity", QT_TRANSLATE_NOOP("Narration", "Nonlethal, Continuity")},
        {"pushes", QT_TRANSLATE_NOOP("Narration", "Pushes")},
        {"improvement", QT_TRANSLATE_NOOP("Narration", "Improvement points")},
        {"injuries", QT_TRANSLATE_NOOP("Narration", "Injuries")},
        {"shocks", QT_TRANSLATE_NOOP("Narration", "Shocks")},
        {"found", QT_TRANSLATE_NOOP("Narration", "Clues found")},
        {"scene.fight", QT_TRANSLATE_NOOP("Narration", "A fight")},
        {"scenes.fight", QT_TRANSLATE_NOOP("Narration", "Fights")},
        {"package.taken", QT_TRANSLATE_NOOP("Narration", "{who} takes the {package} package.")},
        {"package.dropped", QT_TRANSLATE_NOOP("Narration", "{who} gives up the {package} package.")},
        {"rating.set", QT_TRANSLATE_NOOP("Narration", "{who} now has {ability} {value}.")},
        {"points.spread", QT_TRANSLATE_NOOP("Narration", "{who} spreads the remaining points.")},
        {"ability.learned", QT_TRANSLATE_NOOP("Narration", "{who} learns {ability}.")},
        {"setting.chosen", QT_TRANSLATE_NOOP("Narration", "The kind of hero in this campaign: {setting}.")},
        {"scenario.began",
         QT_TRANSLATE_NOOP("Narration", "Scenario {number} begins: {title}. Pools and Pushes are full.")},
        {"scenario.renamed", QT_TRANSLATE_NOOP("Narration", "The scenario is now called {title}.")},
        {"scenario.ended",
         QT_TRANSLATE_NOOP("Narration", "The scenario {title} ends. All but Continuity cards are discarded.")},
        {"scenario.reward", QT_TRANSLATE_NOOP("Narration", "Improvement points for {who}: {points}.")},
        {"clue.written", QT_TRANSLATE_NOOP("Narration", "The GM prepares a clue.")},
        {"clue.changed", QT_TRANSLATE_NOOP("Narration", "The GM rewrites a hidden clue.")},
        {"clue.dropped", QT_TRANSLATE_NOOP("Narration", "The GM throws away a hidden clue.")},
        {"clue.revealed", QT_TRANSLATE_NOOP("Narration", "{who} finds a clue with {ability}.")},
        {"push.spent", QT_TRANSLATE_NOOP("Narration", "{who} spends a Push on {ability}.")},
        {"test.passed",
         QT_TRANSLATE_NOOP(
             "Narration",
             "{who} passes {ability}, with {total} against Difficulty {difficulty} on a spend of {spend}.")},
        {"test.failed",
         QT_TRANSLATE_NOOP(
             "Narration",
             "{who} fails {ability}, with {total} against Difficulty {difficulty} on a spend of {spend}.")},
        {"test.followed", QT_TRANSLATE_NOOP("Narration", "{who} pays 1 to follow the lead.")},
        {"test.carried", QT_TRANSLATE_NOOP("Narration", "{who} has no point to pay, so the Difficulty rises by 2.")},
        {"test.helped", QT_TRANSLATE_NOOP("Narration", "{who} spends {spend} to help, which adds {added}.")},
        {"hazard.faced", QT_TRANSLATE_NOOP("Narration", "A hazard: {hazard}.")},
        {"card.taken", QT_TRANSLATE_NOOP("Narration", "{who} takes a card: {card}.")},
        {"card.discarded", QT_TRANSLATE_NOOP("Narration", "{who} is rid of a card: {card}.")},
        {"final.injury", QT_TRANSLATE_NOOP("Narration", "That is one Injury too many. {who} dies.")},
        {"final.shock", QT_TRANSLATE_NOOP("Narration", "That is one Shock too many. {who} is lost to the story.")},
        {"fight.began",
         QT_TRANSLATE_NOOP(
             "Narration",
             "{who} against {foe}. The objective is {objective}, at Difficulty {difficulty} and Toll {toll}.")},
        {"fight.declared", QT_TRANSLATE_NOOP("Narration", "{who} declares a spend of {spend}.")},
        {"fight.rolled",
         QT_TRANSLATE_NOOP("Narration", "{who} fights to a margin of {margin}, and the running total is {total}.")},
        {"fight.won",
         QT_TRANSLATE_NOOP("Narration", "The group wins against {foe} and gains its objective: {objective}.")},
        {"fight.lost",
         QT_TRANSLATE_NOOP("Narration", "The group loses to {foe} and fails in its objective: {objective}.")},
        {"toll.paid", QT_TRANSLATE_NOOP("Narration", "{who} pays the Toll of {toll}.")},
        {"benefit.push", QT_TRANSLATE_NOOP("Narration", "{who} fights so well as to gain a Push.")},
        {"benefit.refill", QT_TRANSLATE_NOOP("Narration", "{who} fights so well as to refill {ability}.")},
        {"limit.packages", QT_TRANSLATE_NOOP("Narration", "the number of packages")},
        {"limit.points", QT_TRANSLATE_NOOP("Narration", "the points for General abilities")},
        {"limit.improvement", QT_TRANSLATE_NOOP("Narration", "the cost of improvement")},
        {"limit.no-refunds", QT_TRANSLATE_NOOP("Narration", "the rule that a rating never falls in play")},
        {"limit.pool", QT_TRANSLATE_NOOP("Narration", "the size of a pool")},
        {"limit.pushes", QT_TRANSLATE_NOOP("Narration", "the number of Pushes")},
        {"limit.ability", QT_TRANSLATE_NOOP("Narration", "the need for the Investigative ability")},
        {"limit.declared", QT_TRANSLATE_NOOP("Narration", "the rule that spends come before any roll")},
        {"limit.order", QT_TRANSLATE_NOOP("Narration", "the rule that the highest spend goes first")},
        {"column.first", QT_TRANSLATE_NOOP("Narration", "First ability")},
        {"column.second", QT_TRANSLATE_NOOP("Narration", "Second ability")},
        {"column.third", QT_TRANSLATE_NOOP("Narration", "Third ability")},
        {"column.fourth", QT_TRANSLATE_NOOP("Narration", "Fourth ability")},
        {"column.threat", QT_TRANSLATE_NOOP("Narration", "Threat")},
        {"column.minor", QT_TRANSLATE_NOOP("Narration", "Minor card")},
        {"column.major", QT_TRANSLATE_NOOP("Narration", "Major card")},
        {"column.ability", QT_TRANSLATE_NOOP("Narration", "Tested")},
        {"column.difficulty", QT_TRANSLATE_NOOP("Narration", "Difficulty")},
        {"column.kind", QT_TRANSLATE_NOOP("Narration", "Kind")},
        {"column.flags", QT_TRANSLATE_NOOP("Narration", "Flags")},
        {"column.effect", QT_TRANSLATE_NOOP("Narration", "Text")},
        {"column.way-out", QT_TRANSLATE_NOOP("Narration", "Way out")},
        {"column.modifier", QT_TRANSLATE_NOOP("Narration", "Modifier")},
        {"column.applies", QT_TRANSLATE_NOOP("Narration", "To these abilities")},
        {"column.escape", QT_TRANSLATE_NOOP("Narration", "Escape")},
        {"column.other", QT_TRANSLATE_NOOP("Narration", "Other")},
        {"column.kill", QT_TRANSLATE_NOOP("Narration", "Kill")},
        {"column.toll", QT_TRANSLATE_NOOP("Narration", "Toll")},
        {"house.generals", QT_TRANSLATE_NOOP("Narration", "General abilities")},
        {"house.abilities", QT_TRANSLATE_NOOP("Narration", "Investigative abilities")},
        {"house.packages", QT_TRANSLATE_NOOP("Narration", "packages")},
        {"house.foes", QT_TRANSLATE_NOOP("Narration", "foes")},
        {"house.hazards", QT_TRANSLATE_NOOP("Narration", "hazards")},
        {"house.cards", QT_TRANSLATE_NOOP("Narration", "cards")},
        {"house.amateurs", QT_TRANSLATE_NOOP("Narration", "Difficulties for amateur adventurers")},
        {"house.soldiers", QT_TRANSLATE_NOOP("Narration", "Difficulties for soldiers")},
        {"house.insurgents", QT_TRANSLATE_NOOP("Narration", "Difficulties for ex-insurgents")},
        {"house.civilians", QT_TRANSLATE_NOOP("Narration", "Difficulties for ordinary people")},
        {"house.occult-adventure",
         QT_TRANSLATE_NOOP("Narration", "Occult Adventure mode: the fourth card is the last")},
        {"house.major-at-two", QT_TRANSLATE_NOOP("Narration", "A miss by exactly 2 deals the Major card")},
        {"house.general-points", QT_TRANSLATE_NOOP("Narration", "Points for General abilities")},
        {"house.package-count", QT_TRANSLATE_NOOP("Narration", "Packages to start with")},
        {"house.push-count", QT_TRANSLATE_NOOP("Narration", "Pushes for each scenario")},
        {"house.scenario-reward", QT_TRANSLATE_NOOP("Narration", "Improvement points for each scenario")},
        {"house.ability-cost", QT_TRANSLATE_NOOP("Narration", "Points for an Investigative ability")},
    };
}

} // namespace

const Wording &wording() {
    static const Wording sentences = [] {
        Wording all = rulesWording();
        all.insert(threatWording());
        all.insert(starterWording());
        return all;
    }();
    return sentences;
}

} // namespace glovebox::quickshock
