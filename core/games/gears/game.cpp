#include "core/dice/pool_odds.h"
#include "core/games/gears/rules.h"

namespace glovebox::gears {
namespace {

// lupdate would take a qualified return type for the class of the texts below.
using Answer = OddsQuery::Answer;

Answer successChance(const QString &subject, const OddsQuery::Options &options) {
    const int mastery = OddsQuery::number(subject, "MASTERY");
    const int modifier = OddsQuery::number(options.value("modifier", "0"), "--modifier");
    requireWithin(mastery, -100, 100, Text::tr("A Mastery Level"));
    requireWithin(modifier, -100, 100, Text::tr("A modifier"));
    const double chance = chanceOfAtMost(mastery - modifier);
    return {QJsonObject{{"success", chance}}, {{Text::tr("Success"), percent(chance)}}};
}

/// A test's roll carries the most that its dice may come to.
QString chances(const QList<Roll> &rolls) {
    if (rolls.isEmpty() || !rolls.first().purpose.isEmpty() || rolls.first().character == 0)
        return {};
    if (rolls.size() == 1 || !rolls[1].purpose.isEmpty())
        return percent(chanceOfAtMost(rolls.first().bonus), 0);
    const Distribution dice = sumOdds(3, 6);
    double wins = 0;
    for (int total = 3; total <= std::min(rolls[0].bonus, dice.end()); ++total)
        wins += dice.chanceOf(total) * (1 - chanceOfAtMost(rolls[1].bonus - (rolls[0].bonus - total)));
    return percent(wins, 0);
}

QStringList ideas(const QString &topic) {
    if (topic == "name")
        return {"Ilse",  "Tobias",  "Marguerite", "Osei", "Wren",  "Casimir",
                "Nadia", "Fenwick", "Yara",       "Bram", "Odile", "Jin"};
    if (topic != "concept")
        return {};
    return {Text::tr("A locksmith who knows too many secrets"),
            Text::tr("A surgeon struck off the register"),
            Text::tr("A deserter with a conscience"),
            Text::tr("An envoy whose country no longer exists"),
            Text::tr("A poacher turned guide"),
            Text::tr("A scholar on the run from a footnote")};
}

} // namespace

double chanceOfAtMost(int total) {
    static const Distribution dice = sumOdds(3, 6);
    return total >= dice.end() - 1 ? 1 : dice.chanceBelow(total + 1);
}

void Rules::addActions(Actions &actions) {
    addSheetActions(actions);
    addPackageActions(actions);
    addTestActions(actions);
    addFightActions(actions);
}

void Rules::check(const Hero &hero) {
    for (const HouseRow &trait : house::traits().standard)
        checkField(hero.traits[trait.id], 1, 100, trait.id);
    require(hero.traits.size() == house::traits().standard.size(), Text::tr("“traits” holds one that the game lacks."));
    for (const Training &training : hero.skills)
        checkField(training.rank, 1, masterRank, "rank");
    for (const Talent &talent : hero.talents)
        checkField(talent.modifier, -10, 10, "modifier");
    checkField(hero.points, 0, largestNumber, "points");
    checkField(hero.earned, 0, largestNumber, "earned");
    checkField(hero.damage, 0, largestNumber, "damage");
}

void Rules::check(const State &state) {
    for (const Fight &fight : state.fights) {
        checkField(static_cast<int>(fight.order.size()), 2, limits::listLength, "order");
        checkField(fight.round, 1, largestNumber, "round");
        for (const int id : fight.order + QList{fight.current})
            characterIn(state.characters, {id});
    }
}

const Game &game() {
    static const Game definition{
        .key = "gears",
        .title = "Gears",
        .author = "Michael Wolf",
        .pitch = QT_TRANSLATE_NOOP("glovebox::Text", "Light rules for any genre: 3d6 under your Mastery. With a GM."),
        .hasGm = true,
        .wording = wording(),
        .rulebook = rulebook,
        .load = PartyGame<Rules>::load,
        .ideas = ideas,
        .openTopics = {},
        .oddsQueries = {{"gears", "MASTERY [--modifier N]", {"modifier"}, successChance}},
        .sceneKinds = {"fight", "plain"},
        .pictureSlots = {"portrait"},
        .chances = chances,
    };
    return definition;
}

} // namespace glovebox::gears
