#include "core/games/gears/rules.h"

#include <QSet>

namespace glovebox::gears {
namespace {

Fight &fightInPlay(State &state, const Play &play) {
    Fight *fight = findIf(state.fights, [&](const Fight &each) { return each.scene == play.table.currentScene; });
    if (fight == nullptr)
        throw Refusal(Text::tr("No fight is in play."));
    return *fight;
}

void enlist(Hero &hero, Fight &fight, const State &state, const Play &play) {
    requireInPlay(hero, play.table);
    require(!fight.order.contains(hero.id), Text::tr("%1 is in the fight already.").arg(hero.name));
    hero.treated = false;
    fight.order.append(hero.id);
    const auto agility = [&](int id) { return characterIn(state.characters, {id}).traits["agility"]; };
    std::ranges::stable_sort(fight.order, [&](int a, int b) { return agility(a) > agility(b); });
}

/// Moves on to the next character who is still standing.
void passTurn(Fight &fight, const State &state, Play &play) {
    qsizetype index = fight.order.indexOf(fight.current);
    for (qsizetype tried = 0; tried < fight.order.size(); ++tried) {
        if (++index == fight.order.size()) {
            index = 0;
            fight.round = std::min(fight.round + 1, largestNumber);
        }
        fight.current = fight.order[index];
        if (characterIn(state.characters, {fight.current}).hitPoints() > 0)
            break;
    }
    play.record("fight.turn",
                {{"who", named(characterIn(state.characters, {fight.current}), play.table)}, {"round", fight.round}});
}

void requireNoHit(const Fight &fight) {
    require(!fight.hit, Text::tr("Roll the damage first."));
}

void limitToStanding(const Hero &hero, const Fight &fight, Play &play) {
    require(fight.order.contains(hero.id), Text::tr("%1 is not in this fight.").arg(hero.name));
    play.limit(hero.hitPoints() > 0, "out-of-fight", Text::tr("%1 is out of the fight.").arg(hero.name));
}

void limitToOwnTurn(const Hero &hero, const Fight &fight, Play &play) {
    requireNoHit(fight);
    limitToStanding(hero, fight, play);
    play.limit(hero.id == fight.current, "turn-order",
               Text::tr("Turns go by Agility, and this one is not %1's.").arg(hero.name));
}

struct StartFight {
    QList<Ref> characters;
    QString place;
    QString time;
    GLOVEBOX_FIELDS(characters, place, time)
};

void startFight(const StartFight &action, State &state, Play &play) {
    require(action.characters.size() >= 2, Text::tr("It takes two characters."));
    Fight fight{openSceneFromPlain({0, "fight", 0, action.place, action.time}, play)};
    for (const Ref &ref : action.characters)
        enlist(characterIn(state.characters, ref), fight, state, play);
    QJsonArray order;
    for (const int id : std::as_const(fight.order))
        order.append(named(characterIn(state.characters, {id}), play.table));
    play.tell("fight.began", {{"order", order}});
    passTurn(fight, state, play);
    state.fights.append(fight);
}

void joinFight(const ForCharacter &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    enlist(hero, fightInPlay(state, play), state, play);
    play.tell("fight.joined", {{"who", named(hero, play.table)}});
}

struct Attack {
    Ref target;
    QString weapon;
    std::optional<Ref> character;      ///< None is whoever's turn it is.
    std::optional<QString> speciality; ///< For a weapon whose skill is a group. None is the character's best.
    std::optional<int> modifier;
    QStringList talents;
    GLOVEBOX_FIELDS(target, weapon, character, speciality, modifier, talents)
};

void attack(const Attack &action, State &state, Play &play) {
    Fight &fight = fightInPlay(state, play);
    const Hero &hero = characterIn(state.characters, action.character.value_or(Ref{fight.current}));
    const Hero &target = characterIn(state.characters, action.target);
    require(hero.id != target.id, Text::tr("It takes two characters."));
    limitToOwnTurn(hero, fight, play);
    limitToStanding(target, fight, play);
    const HouseLists lists = listsOf(play.table);
    const HouseRow weapon = lists.row("weapons", action.weapon);
    require(hero.weapons.contains(weapon.id), Text::tr("%1 doesn't carry that weapon.").arg(hero.name));

    play.tell(Weight::Detail, "fight.attack",
              {{"who", named(hero, play.table)},
               {"other", named(target, play.table)},
               {"weapon", lists.said("weapons", weapon.id)}});
    const HouseRow skill = lists.row("skills", weapon.cells["skill"]);
    const QString speciality =
        action.speciality.value_or(bestSpeciality(skill, hero, lists.name("weapons", weapon.id)));
    if (test({{hero.id}, skill.id, speciality, {}, action.modifier, action.talents}, state, play) >= 0)
        fight.hit = Hit{hero.id, target.id, weapon.cells["damage"]};
    else if (hero.id == fight.current)
        passTurn(fight, state, play);
}

void rollHit(const NoFields & /*action*/, State &state, Play &play) {
    Fight &fight = fightInPlay(state, play);
    require(fight.hit.has_value(), Text::tr("No blow has landed."));
    const Hit hit = std::exchange(fight.hit, std::nullopt).value_or(Hit());
    rollDamage(hit.dice, &characterIn(state.characters, {hit.target}),
               &actingCharacter(state.characters, {hit.attacker}, play), play);
    if (hit.attacker == fight.current)
        passTurn(fight, state, play);
}

void nextTurn(const NoFields & /*action*/, State &state, Play &play) {
    Fight &fight = fightInPlay(state, play);
    requireNoHit(fight);
    passTurn(fight, state, play);
}

} // namespace

void takeTurn(const Hero &hero, const std::function<void()> &deed, State &state, Play &play) {
    Fight *fight = findIf(state.fights, [&](const Fight &each) {
        return each.scene == play.table.currentScene && each.order.contains(hero.id);
    });
    if (fight == nullptr || isDecided(*fight, state, play.table))
        return deed();
    limitToOwnTurn(hero, *fight, play);
    deed();
    if (hero.id == fight->current)
        passTurn(*fight, state, play);
}

bool isDecided(const Fight &fight, const State &state, const Table &table) {
    QSet<bool> sides;
    QList<bool> standing;
    for (const int id : fight.order) {
        const Hero &hero = characterIn(state.characters, {id});
        sides.insert(isExtra(hero, table));
        if (hero.hitPoints() > 0)
            standing.append(isExtra(hero, table));
    }
    const bool oneSideLeft = sides.size() > 1 && !(standing.contains(true) && standing.contains(false));
    return standing.size() < 2 || oneSideLeft;
}

void Rules::requireFree(const Hero &hero, const State &state) {
    for (const Fight &fight : state.fights)
        require(!fight.order.contains(hero.id), Text::tr("%1 is in a fight. End it first.").arg(hero.name));
}

void Rules::sceneClosing(bool abandoned, State &state, Play &play) {
    state.fights.removeIf([&](const Fight &fight) {
        if (fight.scene == play.table.currentScene && !abandoned)
            requireNoHit(fight);
        return fight.scene == play.table.currentScene;
    });
}

void addFightActions(Actions &actions) {
    actions.add("start-fight", startFight);
    actions.add("join-fight", joinFight);
    actions.add("attack", attack);
    actions.add("roll-damage", rollHit);
    actions.add("next-turn", nextTurn);
}

} // namespace glovebox::gears
