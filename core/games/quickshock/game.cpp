#include "core/games/quickshock/rules.h"

namespace glovebox::quickshock {
namespace {

// lupdate would take a qualified return type for the class of the texts below.
using Answer = OddsQuery::Answer;

Answer fightChance(const QString &subject, const OddsQuery::Options &options) {
    const int difficulty = OddsQuery::number(options.value("difficulty", "4"), "--difficulty");
    requireWithin(difficulty, 1, 40, Text::tr("A Difficulty"));
    QList<int> needed;
    for (const int spend : OddsQuery::numbers(subject, "SPENDS", 1, 20)) {
        requireWithin(spend, 0, 100, Text::tr("A spend"));
        needed.append(difficulty - spend);
    }
    const double chance = chanceToWin(0, needed);
    return {QJsonObject{{"win", chance}}, {{Text::tr("The group wins"), percent(chance)}}};
}

/// Each character's roll carries the face that it must reach.
QString chances(const QList<Roll> &rolls) {
    QStringList each;
    for (const Roll &roll : rolls) {
        if (roll.character == 0)
            return {};
        const QString chance = percent(chanceToRoll(roll.bonus), 0);
        each.append(rolls.size() == 1 ? chance : roll.label + ' ' + chance);
    }
    return each.join(", ");
}

QStringList ideas(const QString &topic) {
    if (topic == "name")
        return {"Adela Voss",   "Lucien Marsh", "Hester Crane", "Emeka Dunn",
                "Sabine Roche", "Anton Pell",   "Noor Halabi",  "Ivy Sorrel"};
    if (topic == "drive")
        return {Text::tr("My sister walked into the fog and never came out"),
                Text::tr("I can't leave a locked door alone"), Text::tr("Somebody has to speak for the dead"),
                Text::tr("I saw it once, and nobody believed me")};
    if (topic != "concept")
        return {};
    return {Text::tr("An obituary writer who checks the facts"), Text::tr("A night doctor at the harbour clinic"),
            Text::tr("A painter whose sitters keep vanishing"), Text::tr("A police inspector, pensioned off early")};
}

void checkFight(const Fight &fight, const State &state) {
    checkField(fight.difficulty, 1, largestNumber, "difficulty");
    checkField(fight.toll, 0, largestNumber, "toll");
    checkField(fight.absent, 0, largestNumber, "absent");
    for (const Fighter &fighter : fight.fighters) {
        characterIn(state.characters, {fighter.character});
        checkField(fighter.spend, 0, 100, "spend");
        checkField(fighter.die, 0, 6, "die");
        checkField(fighter.modifier, -10 * largestNumber, 10 * largestNumber, "modifier");
    }
}

} // namespace

double chanceToRoll(int needed) {
    return std::clamp(7 - needed, 0, 6) / 6.0;
}

double chanceToWin(int total, const QList<int> &needed) {
    // A Distribution starts at 0, so each margin is counted up from its worst.
    Distribution aboveWorst = Distribution::certain(0);
    int worstTotal = total;
    for (const int face : needed) {
        const int worst = std::min(1 - face, bestMargin);
        Distribution one;
        for (int die = 1; die <= 6; ++die)
            one.add(std::min(die - face, bestMargin) - worst, 1.0 / 6);
        aboveWorst = aboveWorst.plus(one);
        worstTotal += worst;
    }
    if (worstTotal >= 0)
        return 1;
    return -worstTotal >= aboveWorst.end() ? 0 : 1 - aboveWorst.chanceBelow(-worstTotal);
}

void Rules::addActions(Actions &actions) {
    addSheetActions(actions);
    addScenarioActions(actions);
    addTestActions(actions);
    addCardActions(actions);
    addFightActions(actions);
}

void Rules::check(const Investigator &hero) {
    static const QList<HouseRow> generals = house::generals().standard;
    for (const QMap<QString, int> *numbers : {&hero.ratings, &hero.spent})
        for (auto each = numbers->begin(); each != numbers->end(); ++each) {
            if (std::ranges::count(generals, each.key(), &HouseRow::id) == 0)
                throw Refusal(Text::tr("“%1” is not a General ability.").arg(excerpt(each.key())));
            checkField(each.value(), 0, 100, each.key());
        }
    checkField(static_cast<int>(hero.hand.size()), 0, limits::listLength, "hand");
    checkField(hero.pushes, 0, largestNumber, "pushes");
    checkField(hero.improvement, 0, largestNumber, "improvement");
    checkField(hero.earned, 0, largestNumber, "earned");
    checkField(hero.found, 0, largestNumber * largestNumber, "found");
}

void Rules::check(const State &state) {
    checkField(state.scenarios, 0, largestNumber * largestNumber, "scenarios");
    for (const Fight &fight : state.fights)
        checkFight(fight, state);
    for (const Clue &clue : state.clues) {
        require(!clue.sealed.isEmpty() && Clue::seal(clue.words()) == clue.sealed,
                Text::tr("A clue's sealed words are damaged."));
        if (clue.finder != 0)
            characterIn(state.characters, {clue.finder});
    }
}

const Game &game() {
    static const Game definition{
        .key = "quickshock",
        .title = "QuickShock GUMSHOE",
        .author = "Robin D. Laws",
        .pitch =
            QT_TRANSLATE_NOOP("glovebox::Text", "Investigation, one-roll fights, and harm dealt as cards. With a GM."),
        .hasGm = true,
        .wording = wording(),
        .rulebook = rulebook,
        .load = PartyGame<Rules>::load,
        .ideas = ideas,
        .openTopics = {},
        .oddsQueries = {{"quickshock", "SPENDS [--difficulty N]", {"difficulty"}, fightChance}},
        .sceneKinds = {"fight", "plain"},
        .pictureSlots = {"portrait"},
        .chances = chances,
    };
    return definition;
}

} // namespace glovebox::quickshock
