// The investigation: scenarios, their clues, and Pushes.

#include "core/games/quickshock/rules.h"

namespace glovebox::quickshock {
namespace {

struct ChooseSetting {
    Setting setting = Setting::Amateurs;
    GLOVEBOX_FIELDS(setting)
};

void chooseSetting(const ChooseSetting &action, State &state, Play &play) {
    state.setting = action.setting;
    play.tell("setting.chosen", {{"setting", said::phrase(keyOf(action.setting))}});
}

struct Titled {
    QString title;
    GLOVEBOX_FIELDS(title)

    QString clean() const {
        QString cleaned = cleanName(title);
        require(!cleaned.isEmpty(), Text::tr("Give the scenario a title."));
        return cleaned;
    }
};

void beginScenario(const Titled &action, State &state, Play &play) {
    require(state.scenario.isEmpty(), Text::tr("End the scenario in play first."));
    require(state.fights.isEmpty(), Text::tr("End the fight first."));
    state.scenario = action.clean();
    for (Investigator &hero : state.characters) {
        hero.spent.clear();
        hero.pushes = play.house()[house::pushCount];
    }
    play.tell(Weight::Headline, "scenario.began",
              {{"number", ++state.scenarios}, {"title", said::quote(state.scenario)}});
}

void renameScenario(const Titled &action, State &state, Play &play) {
    require(!state.scenario.isEmpty(), Text::tr("No scenario is in play."));
    state.scenario = action.clean();
    play.tell("scenario.renamed", {{"title", said::quote(state.scenario)}});
}

void endScenario(const NoFields & /*action*/, State &state, Play &play) {
    require(!state.scenario.isEmpty(), Text::tr("No scenario is in play."));
    require(state.fights.isEmpty(), Text::tr("End the fight first."));
    play.tell(Weight::Headline, "scenario.ended", {{"title", said::quote(std::exchange(state.scenario, {}))}});
    state.clues.removeIf([](const Clue &clue) { return clue.finder != 0; });
    const HouseLists lists = listsOf(play.table);
    const int reward = play.house()[house::scenarioReward];
    QJsonArray rewarded;
    for (Investigator &hero : state.characters) {
        if (hero.status != Status::Ready)
            continue;
        hero.hand.removeIf([&](const QString &card) {
            return !lists.find("cards", card).value_or(HouseRow()).cells.value("flags").contains("continuity");
        });
        if (isExtra(hero, play.table))
            continue;
        hero.improvement = std::min(hero.improvement + reward, largestNumber);
        hero.earned = std::min(hero.earned + reward, largestNumber);
        rewarded.append(named(hero, play.table));
    }
    if (!rewarded.isEmpty())
        play.tell("scenario.reward", {{"who", rewarded}, {"points", reward}});
}

/// Hidden clues go by their place in the GM's list, from 1, so that no refusal has to quote one.
Clue &hiddenClue(int number, State &state) {
    int seen = 0;
    for (Clue &clue : state.clues)
        if (clue.finder == 0 && ++seen == number)
            return clue;
    throw Refusal(Text::tr("There is no hidden clue %1.").arg(number));
}

struct WriteClue {
    std::optional<int> clue; ///< None adds one.
    QString ability;
    QString text;
    GLOVEBOX_FIELDS(clue, ability, text)
};

// Lines feed the log, history, search and exports, so these say nothing of what the clue is.
void writeClue(const WriteClue &action, State &state, Play &play) {
    const QString ability = listsOf(play.table).row("abilities", action.ability).id;
    const QString text = cleanProse(action.text, limits::detailLength).simplified();
    require(!text.isEmpty(), Text::tr("Write the clue first."));
    if (action.clue) {
        Clue &clue = hiddenClue(*action.clue, state);
        clue = {clue.id, ability, Clue::seal(text)};
    } else {
        requireRoom(state.clues.size());
        state.clues.append({play.table.newId(), ability, Clue::seal(text)});
    }
    play.record(action.clue ? "clue.changed" : "clue.written");
}

struct DropClue {
    int clue = 0;
    GLOVEBOX_FIELDS(clue)
};

void dropClue(const DropClue &action, State &state, Play &play) {
    removeId(state.clues, hiddenClue(action.clue, state).id);
    play.record("clue.dropped");
}

void limitToKnown(const QString &ability, const Investigator &hero, Play &play) {
    requireInPlay(hero, play.table);
    const HouseLists lists = listsOf(play.table);
    play.limit(abilitiesOf(hero, lists).contains(ability), "ability",
               Text::tr("That takes %1, which %2 lacks.").arg(lists.name("abilities", ability), hero.name));
}

struct RevealClue {
    int clue = 0;
    Ref character;
    GLOVEBOX_FIELDS(clue, character)
};

void revealClue(const RevealClue &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    Clue &clue = hiddenClue(action.clue, state);
    limitToKnown(clue.ability, hero, play);
    clue.finder = hero.id;
    ++hero.found;
    play.tell(Weight::Headline, "clue.revealed",
              about(hero, play, {{"ability", listsOf(play.table).said("abilities", clue.ability)}}), clue.words());
}

struct Push {
    Ref character;
    QString ability;
    QString text;
    GLOVEBOX_FIELDS(character, ability, text)
};

void push(const Push &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    require(lists.find("abilities", action.ability) || !lists.find("generals", action.ability),
            Text::tr("Pushes never apply to General abilities."));
    const QString ability = lists.row("abilities", action.ability).id;
    limitToKnown(ability, hero, play);
    play.limit(hero.pushes > 0, "pushes", Text::tr("%1 has no Push left until the next scenario.").arg(hero.name));
    hero.pushes = std::max(0, hero.pushes - 1);
    play.tell("push.spent", about(hero, play, {{"ability", lists.said("abilities", ability)}}), action.text);
}

} // namespace

void addScenarioActions(Actions &actions) {
    actions.add("choose-setting", chooseSetting);
    actions.add("begin-scenario", beginScenario);
    actions.add("rename-scenario", renameScenario);
    actions.add("end-scenario", endScenario);
    actions.add("write-clue", writeClue);
    actions.add("drop-clue", dropClue);
    actions.add("reveal-clue", revealClue);
    actions.add("push", push);
}

} // namespace glovebox::quickshock
