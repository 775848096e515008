#include "core/games/quickshock/rules.h"

namespace glovebox::quickshock {
namespace {

template <class AnyFight> auto *fighterIn(AnyFight &fight, int character) {
    return findIf(fight.fighters, [&](const Fighter &each) { return each.character == character; });
}

Fight &fightInPlay(State &state, const Play &play) {
    Fight *fight = findIf(state.fights, [&](const Fight &each) { return each.scene == play.table.currentScene; });
    if (fight == nullptr)
        throw Refusal(Text::tr("No fight is in play."));
    return *fight;
}

Fighter &partOf(const Investigator &hero, Fight &fight) {
    Fighter *fighter = fighterIn(fight, hero.id);
    if (fighter == nullptr)
        throw Refusal(Text::tr("%1 is not in this fight.").arg(hero.name));
    return *fighter;
}

QJsonObject stakes(const Fight &fight, const Play &play) {
    return {{"foe", listsOf(play.table).said("foes", fight.foe)},
            {"objective", said::phrase("objective." + keyOf(fight.objective))}};
}

/// The characters of players at the table who stay out.
int absentFrom(const Fight &fight, const State &state, const Table &table) {
    return static_cast<int>(std::ranges::count_if(state.characters, [&](const Investigator &each) {
        return each.status == Status::Ready && !isExtra(each, table) && table.seat({each.seat}).isPresent() &&
               fighterIn(fight, each.id) == nullptr;
    }));
}

const char *columnFor(Objective objective) {
    if (objective == Objective::Kill)
        return "kill";
    return objective == Objective::Escape ? "escape" : "other";
}

struct StartFight {
    QString foe;
    Objective objective = Objective::Kill;
    QList<Ref> characters;
    bool waive = false;          ///< Those who stay out cost the rest nothing.
    std::optional<int> modifier; ///< The GM's change to the Difficulty.
    QString place;
    QString time;
    GLOVEBOX_FIELDS(foe, objective, characters, waive, modifier, place, time)
};

void startFight(const StartFight &action, State &state, Play &play) {
    require(!action.characters.isEmpty(), Text::tr("Choose who fights."));
    requireWithin(action.modifier.value_or(0), -10, 10, Text::tr("A modifier"));
    const HouseLists lists = listsOf(play.table);
    const HouseRow foe = lists.row("foes", action.foe);
    const HouseRow threat = lists.row(keyOf(state.setting), foe.cells["threat"]);
    Fight fight{.scene = openSceneFromPlain({0, "fight", 0, action.place, action.time}, play),
                .foe = foe.id,
                .objective = action.objective,
                .difficulty = std::max(1, threat.number(columnFor(action.objective)) + action.modifier.value_or(0)),
                .minor = foe.cells["minor"],
                .major = foe.cells["major"]};
    QJsonArray names;
    for (const Ref &ref : action.characters) {
        const Investigator &hero = characterIn(state.characters, ref);
        requireInPlay(hero, play.table);
        Rules::requireFree(hero, state);
        require(fighterIn(fight, hero.id) == nullptr, Text::tr("%1 is in the fight already.").arg(hero.name));
        fight.fighters.append(Fighter{hero.id});
        names.append(named(hero, play.table));
    }
    fight.absent = action.waive ? 0 : absentFrom(fight, state, play.table);
    fight.toll = threat.number("toll") + fight.absent;
    play.tell("fight.began", stakes(fight, play) |
                                 QJsonObject{{"who", names}, {"difficulty", fight.difficulty}, {"toll", fight.toll}});
    state.fights.append(fight);
}

void takeBackSpend(const Fighter &fighter, Investigator &hero) {
    hero.setPool("fighting", hero.pool("fighting") + fighter.spend);
}

struct Declare {
    Ref character;
    int spend = 0;
    GLOVEBOX_FIELDS(character, spend)
};

void declare(const Declare &action, State &state, Play &play) {
    Fight &fight = fightInPlay(state, play);
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    Fighter &fighter = partOf(hero, fight);
    require(fighter.die == 0, Text::tr("%1 has rolled already.").arg(hero.name));
    play.limit(!fight.hasRolls(), "declared", Text::tr("All spends are declared before anyone rolls."));
    takeBackSpend(fighter, hero);
    spendFromPool("fighting", action.spend, hero, play);
    fighter.spend = action.spend;
    play.record("fight.declared", about(hero, play, {{"spend", action.spend}}));
}

struct FightRoll {
    std::optional<Ref> character; ///< None is the highest spender still to roll.
    GLOVEBOX_FIELDS(character)
};

void fightRoll(const FightRoll &action, State &state, Play &play) {
    Fight &fight = fightInPlay(state, play);
    const Fighter *next = fight.next();
    if (next == nullptr)
        throw Refusal(Text::tr("Everyone has rolled."));
    Investigator &hero = actingCharacter(state.characters, action.character.value_or(Ref{next->character}), play);
    Fighter &fighter = partOf(hero, fight);
    require(fighter.die == 0, Text::tr("%1 has rolled already.").arg(hero.name));
    play.limit(fighter.spend == next->spend, "order", Text::tr("The highest spend goes first."));

    fighter.modifier = fightModifier(fighter, fight, state, listsOf(play.table));
    fighter.die =
        rollDie(hero, fight.difficulty - fighter.spend - fighter.modifier, play, QString("fighter/%1").arg(hero.id));
    const int margin = fight.margin(fighter);
    fighter.owesToll = margin >= 0 && fight.toll > 0;
    fighter.hasBenefit = margin > bestMargin;
    play.tell("fight.rolled", about(hero, play, {{"margin", std::min(margin, bestMargin)}, {"total", fight.total()}}));
    if (margin < 0) {
        const QString card = isMajorMiss(margin, play.house()) ? fight.major : fight.minor;
        fighter.card = card;
        dealCard(card, hero, state, play);
    }
    if (fight.next() == nullptr)
        play.tell(Weight::Headline, fight.total() >= 0 ? "fight.won" : "fight.lost", stakes(fight, play));
}

Fight &fightOwedBy(const Investigator &hero, State &state, const Play &play) {
    Fight &fight = fightInPlay(state, play);
    require(std::exchange(partOf(hero, fight).owesToll, false), Text::tr("%1 owes no Toll.").arg(hero.name));
    return fight;
}

struct PayToll {
    Ref character;
    QMap<QString, int> from;
    GLOVEBOX_FIELDS(character, from)
};

void payToll(const PayToll &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    const int toll = fightOwedBy(hero, state, play).toll;
    int paid = 0;
    for (auto each = action.from.begin(); each != action.from.end(); ++each) {
        require(paysTolls(each.key()), Text::tr("A Toll is paid from Athletics, Fighting and Health."));
        spendFromPool(each.key(), each.value(), hero, play);
        paid += each.value();
    }
    require(paid == toll, Text::tr("The Toll is %1, and that comes to %2.").arg(toll).arg(paid));
    play.tell("toll.paid", about(hero, play, {{"toll", toll}}));
}

void refuseToll(const ForCharacter &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    Fight &fight = fightOwedBy(hero, state, play);
    partOf(hero, fight).card = fight.minor;
    dealCard(fight.minor, hero, state, play);
}

struct TakeBenefit {
    Ref character;
    std::optional<QString> refill; ///< None takes a Push.
    GLOVEBOX_FIELDS(character, refill)
};

void takeBenefit(const TakeBenefit &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    require(std::exchange(partOf(hero, fightInPlay(state, play)).hasBenefit, false),
            Text::tr("A margin of 4 or more earns one benefit."));
    if (!action.refill) {
        hero.pushes = std::min(hero.pushes + 1, largestNumber);
        return play.tell("benefit.push", about(hero, play));
    }
    const HouseLists lists = listsOf(play.table);
    const QString ability = lists.row("generals", *action.refill).id;
    require(!paysTolls(ability), Text::tr("A benefit never refills Athletics, Fighting or Health."));
    hero.spent.remove(ability);
    play.tell("benefit.refill", about(hero, play, {{"ability", lists.said("generals", ability)}}));
}

} // namespace

int Fight::total() const {
    int sum = 0;
    for (const Fighter &fighter : fighters)
        sum += fighter.die != 0 ? std::min(margin(fighter), bestMargin) : 0;
    return sum;
}

bool Fight::hasRolls() const {
    return findIf(fighters, [](const Fighter &each) { return each.die != 0; }) != nullptr;
}

const Fighter *Fight::next() const {
    const Fighter *highest = nullptr;
    for (const Fighter &fighter : fighters)
        if (fighter.die == 0 && (highest == nullptr || fighter.spend > highest->spend))
            highest = &fighter;
    return highest;
}

int fightModifier(const Fighter &fighter, const Fight &fight, const State &state, const HouseLists &lists) {
    if (fighter.die != 0)
        return fighter.modifier;
    return handModifier(characterIn(state.characters, {fighter.character}), "fighting", lists) - fight.absent;
}

void requireBetweenBlows(const Investigator &hero, const State &state) {
    for (const Fight &fight : state.fights)
        require(fighterIn(fight, hero.id) == nullptr || !fight.hasRolls() || fight.next() == nullptr,
                Text::tr("%1 is in the thick of a fight. Finish its rolls first.").arg(hero.name));
}

void Rules::requireFree(const Investigator &hero, const State &state) {
    for (const Fight &fight : state.fights)
        require(fighterIn(fight, hero.id) == nullptr, Text::tr("%1 is in a fight. End it first.").arg(hero.name));
}

void Rules::sceneClosing(bool abandoned, State &state, Play &play) {
    const auto isClosing = [&](const Fight &fight) { return fight.scene == play.table.currentScene; };
    const Fight *fight = findIf(state.fights, isClosing);
    if (fight == nullptr)
        return;
    for (const Fighter &fighter : fight->fighters) {
        Investigator &hero = characterIn(state.characters, {fighter.character});
        require(abandoned || fighter.die != 0, Text::tr("%1 has yet to roll.").arg(hero.name));
        require(abandoned || !fighter.owesToll, Text::tr("%1 still owes the Toll.").arg(hero.name));
        require(abandoned || !fighter.hasBenefit, Text::tr("%1 has a benefit to choose.").arg(hero.name));
        if (fighter.die == 0)
            takeBackSpend(fighter, hero);
    }
    state.fights.removeIf(isClosing);
}

void addFightActions(Actions &actions) {
    actions.add("start-fight", startFight);
    actions.add("declare", declare);
    actions.add("fight-roll", fightRoll);
    actions.add("pay-toll", payToll);
    actions.add("refuse-toll", refuseToll);
    actions.add("take-benefit", takeBenefit);
}

} // namespace glovebox::quickshock
