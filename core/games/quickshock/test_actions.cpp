// General tests, and the hazards that call for them.

#include "core/games/quickshock/rules.h"

namespace glovebox::quickshock {
namespace {

// Each character can add three lines to the log, and one action has room for only so many.
constexpr int largestGroup = 24;

struct Spend {
    Ref character;
    std::optional<int> spend;
    GLOVEBOX_FIELDS(character, spend)
};

/// Takes a character into a test, which nobody joins twice.
Investigator &takePart(const Ref &ref, QList<int> &taking, State &state, const Play &play) {
    Investigator &hero = characterIn(state.characters, ref);
    requireInPlay(hero, play.table);
    require(!taking.contains(hero.id), Text::tr("%1 has a part in this test already.").arg(hero.name));
    taking.append(hero.id);
    return hero;
}

/// Rolls and tells a test, and gives its margin.
int rollTest(const QString &ability, int spend, int help, int difficulty, Investigator &hero, Play &play) {
    const HouseLists lists = listsOf(play.table);
    play.actAs(hero.seat);
    spendFromPool(ability, spend, hero, play);
    const int added = spend + help + handModifier(hero, ability, lists);
    const int total = rollDie(hero, difficulty - added, play) + added;
    play.tell(total >= difficulty ? "test.passed" : "test.failed", about(hero, play,
                                                                         {{"ability", lists.said("generals", ability)},
                                                                          {"total", total},
                                                                          {"difficulty", difficulty},
                                                                          {"spend", spend}}));
    return total - difficulty;
}

struct Test {
    Ref character;
    QString ability;
    std::optional<int> spend;
    std::optional<int> difficulty;
    QList<Ref> followers;
    std::optional<Spend> helper;
    GLOVEBOX_FIELDS(character, ability, spend, difficulty, followers, helper)
};

void test(const Test &action, State &state, Play &play) {
    const QString ability = listsOf(play.table).row("generals", action.ability).id;
    int difficulty = action.difficulty.value_or(usualDifficulty);
    requireWithin(difficulty, 1, 20, Text::tr("A Difficulty"));
    require(action.followers.size() <= largestGroup, Text::tr("That is too many characters for one test."));
    QList<int> taking;
    Investigator &hero = takePart(action.character, taking, state, play);
    for (const Ref &ref : action.followers) {
        Investigator &follower = takePart(ref, taking, state, play);
        const bool pays = follower.pool(ability) > 0;
        if (pays)
            spendFromPool(ability, 1, follower, play);
        else
            difficulty += 2;
        play.tell(pays ? "test.followed" : "test.carried", about(follower, play));
    }
    int help = 0;
    if (action.helper) {
        Investigator &helper = takePart(action.helper->character, taking, state, play);
        const int spend = action.helper->spend.value_or(0);
        require(spend > 0, Text::tr("Cooperation adds the spend less 1, so it takes a spend."));
        spendFromPool(ability, spend, helper, play);
        help = spend - 1;
        play.tell("test.helped", about(helper, play, {{"spend", spend}, {"added", help}}));
    }
    rollTest(ability, action.spend.value_or(0), help, difficulty, hero, play);
}

struct FaceHazard {
    QString hazard;
    QList<Spend> characters;
    std::optional<int> difficulty;
    GLOVEBOX_FIELDS(hazard, characters, difficulty)
};

void faceHazard(const FaceHazard &action, State &state, Play &play) {
    const HouseLists lists = listsOf(play.table);
    const HouseRow hazard = lists.row("hazards", action.hazard);
    const int difficulty = action.difficulty.value_or(hazard.number("difficulty"));
    requireWithin(difficulty, 1, 20, Text::tr("A Difficulty"));
    require(!action.characters.isEmpty(), Text::tr("Choose who faces it."));
    require(action.characters.size() <= largestGroup, Text::tr("That is too many characters for one test."));
    play.tell("hazard.faced", {{"hazard", lists.said("hazards", hazard.id)}});
    QList<int> taking;
    for (const Spend &each : action.characters) {
        Investigator &hero = takePart(each.character, taking, state, play);
        requireBetweenBlows(hero, state);
        const int margin = rollTest(hazard.cells["ability"], each.spend.value_or(0), 0, difficulty, hero, play);
        if (margin < 0)
            dealCard(hazard.cells[isMajorMiss(margin, play.house()) ? "major" : "minor"], hero, state, play);
    }
}

} // namespace

void spendFromPool(const QString &ability, int points, Investigator &hero, Play &play) {
    requireWithin(points, 0, 100, Text::tr("A spend"));
    const int pool = hero.pool(ability);
    play.limit(points <= pool, "pool",
               Text::tr("%1 has only %2 left in the %3 pool.")
                   .arg(hero.name, QString::number(pool), listsOf(play.table).name("generals", ability)));
    hero.setPool(ability, pool - points);
}

int rollDie(const Investigator &hero, int needed, Play &play, const QString &tag) {
    return play
        .roll({.tag = tag,
               .label = hero.name,
               .seat = hero.seat,
               .count = 1,
               .litFrom = std::clamp(needed, 1, 7),
               .character = hero.id,
               .bonus = needed})
        .constFirst();
}

void addTestActions(Actions &actions) {
    actions.add("test", test);
    actions.add("face-hazard", faceHazard);
}

} // namespace glovebox::quickshock
