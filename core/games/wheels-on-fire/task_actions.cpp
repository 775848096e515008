#include "core/games/wheels-on-fire/rules.h"

namespace glovebox::wheels {
namespace {

constexpr int largestPool = 100;

/// Takes the Glory dice out of the driver's pool.
int spendGlory(Driver &driver, int pool, const Edge &edge, Play &play) {
    const int glory = edge.glory.value_or(0);
    require(glory >= 0 && glory <= std::min(driver.glory, largestPool),
            Text::tr("%1 has %2 Glory.").arg(driver.name, QString::number(driver.glory)));
    const int most = std::max(5, pool);
    play.limit(glory <= most, "glory-dice",
               Text::tr("Glory may double a pool or add 5 dice, which here is at most %1.").arg(most));
    driver.glory -= glory;
    return glory;
}

QJsonObject outcomeOf(const Result &result, const Table &table) {
    const QJsonValue word = listsOf(table).said("outcomes", QString::number(std::clamp(result.successes, 1, 5)));
    if (result.fumbled())
        return said::phrase("result.fumble", {{"n", result.ones}});
    return result.successes == 0 ? said::phrase("result.failure")
                                 : said::phrase("result.success", {{"n", result.successes}, {"word", word}});
}

struct Task {
    Ref character;
    std::optional<QString> skill;
    std::optional<Part> part;
    std::optional<Power> power;
    std::optional<int> difficulty;
    Edge edge;
    GLOVEBOX_FIELDS(character, skill, part, power, difficulty, edge)
};

Result tryTask(const Task &task, Driver &driver, Play &play) {
    requireInPlay(driver, play.table);
    require(!driver.body.isDisabled(), Text::tr("%1 is in no state to try anything.").arg(driver.name));
    require(!(task.skill && task.part) && !(task.power && (task.skill || task.part)),
            Text::tr("Give at most one of “skill”, “part” and “power”."));
    const int difficulty = task.difficulty.value_or(standardDifficulty);
    requireWithin(difficulty, 2, hardest, Text::tr("A Difficulty"));
    if (task.power) {
        require(driver.powers.contains(*task.power), Text::tr("%1 doesn't have that power.").arg(driver.name));
        return attempt(driver, Ability::Cool, 0, difficulty, task.edge, keyOf(*task.power), play);
    }
    if (task.part) {
        static const QMap<Part, Ability> pairings{{Part::Speed, Ability::Balls}, {Part::Sensors, Ability::Brains}};
        const Ability usual = pairings.value(*task.part, Ability::Reflexes);
        return attempt(driver, usual, driver[*task.part].dice(), difficulty, task.edge, keyOf(*task.part), play);
    }
    require(!task.edge.ability.isEmpty(), Text::tr("Name an Ability for this task."));
    const QString skill = task.skill ? listsOf(play.table).row("skills", *task.skill).id : QString();
    constexpr int uplinkDice = 5;
    const int dice =
        driver.skills.value(skill) + (skill == "navigation" && driver.has(Feature::Uplink) ? uplinkDice : 0);
    return attempt(driver, Ability::Cool, dice, difficulty, task.edge,
                   skill.isEmpty() || skill.startsWith(ownRowPrefix) ? "roll.task" : "skills." + skill, play);
}

/// Blinding smoke takes from Sensors for as long as it lasts.
Result tryTaskInRun(const Task &task, State &state, Play &play) {
    Driver &driver = actingCharacter(state.characters, task.character, play);
    int blinded = 0;
    if (const Run *run = runInPlay(state, play.table))
        for (const Entrant &entrant : run->entrants)
            blinded += entrant.driver == driver.id ? entrant.blinded : 0;
    driver.rating(Part::Sensors).stunned += blinded;
    const Result result = tryTask(task, driver, play);
    driver.rating(Part::Sensors).stunned -= blinded;
    return result;
}

void task(const Task &action, State &state, Play &play) {
    const int successes = tryTaskInRun(action, state, play).successes;
    characterIn(state.characters, action.character).carried = std::clamp(successes - 1, 0, largestPool);
}

struct Contest {
    Task first;
    Task second;
    GLOVEBOX_FIELDS(first, second)
};

void contest(const Contest &action, State &state, Play &play) {
    Driver &first = characterIn(state.characters, action.first.character);
    Driver &second = characterIn(state.characters, action.second.character);
    require(first.id != second.id, Text::tr("It takes two characters."));
    const int own = tryTaskInRun(action.first, state, play).successes;
    const int margin = own - tryTaskInRun(action.second, state, play).successes;
    play.actAs(first.seat);
    if (margin == 0)
        return play.tell("contest.tied");
    Driver &winner = margin > 0 ? first : second;
    winner.carried = std::min(std::abs(margin) - 1, largestPool);
    play.tell(Weight::Headline, "contest.won",
              who(winner, play) | QJsonObject{{"other", named(margin > 0 ? second : first, play.table)},
                                              {"outcome", std::abs(margin)}});
}

} // namespace

Result rollPool(Driver *driver, int dice, int difficulty, const Edge &edge, const QString &purpose, Play &play,
                int outcome) {
    Roll wanted{.tag = {}, .label = Narrator(wording()).plain(purpose), .sides = 10, .purpose = purpose};
    wanted.bonus = outcome;
    if (driver != nullptr) {
        dice += spendGlory(*driver, dice, edge, play);
        const Quality *quality =
            findIf(driver->qualities, [&](const Quality &each) { return sameWords(each.name, edge.quality); });
        require(quality != nullptr || edge.quality.isEmpty(),
                Text::tr("%1 has no Quality “%2”.").arg(driver->name, excerpt(edge.quality)));
        if (quality != nullptr)
            quality->major ? ++wanted.bonus : --difficulty;
        if (edge.carry)
            wanted.bonus += std::exchange(driver->carried, 0);
        wanted.label = Text::tr("%1, %2").arg(driver->name, wanted.label);
        wanted.seat = driver->seat;
        wanted.character = driver->id;
    }
    wanted.count = dice;
    wanted.litFrom = std::clamp(difficulty, play.house()[house::easiest], hardest);
    const Faces faces = dice > 0 ? play.roll(wanted) : Faces();
    const auto successes =
        static_cast<int>(std::ranges::count_if(faces, [&](int face) { return face >= wanted.litFrom; }));
    if (successes == 0 && faces.contains(1))
        return {0, static_cast<int>(faces.count(1))};
    return {successes + wanted.bonus};
}

Result attempt(Driver &driver, Ability usual, int moreDice, int difficulty, const Edge &edge, const QString &purpose,
               Play &play) {
    const Ability ability = edge.ability.isEmpty()
                                ? usual
                                : json::as<Ability>(listsOf(play.table).row("abilities", edge.ability).id, "ability");
    const Result result = rollPool(&driver, driver[ability].dice() + moreDice, difficulty, edge, purpose, play);
    play.tell(
        play.table.currentScene != 0 && play.table.scene().kind != "plain" ? Weight::Detail : Weight::Story, "attempt",
        who(driver, play) | QJsonObject{{"what", said::phrase(purpose)}, {"result", outcomeOf(result, play.table)}});
    return result;
}

void addTaskActions(Actions &actions) {
    actions.add("task", task);
    actions.add("contest", contest);
}

} // namespace glovebox::wheels
