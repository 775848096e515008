// Tests, damage and healing, which work in a fight or out of one.

#include "core/games/gears/rules.h"

#include <algorithm>

namespace glovebox::gears {
namespace {

int modifierOf(const Attempt &attempt, const Hero &hero, const HouseLists &lists) {
    int modifier = attempt.modifier.value_or(0);
    requireWithin(modifier, -100, 100, Text::tr("A modifier"));
    QList<Talent> unused = hero.talents;
    for (const QString &name : attempt.talents) {
        // A listed talent's id works in any language.
        const std::optional<HouseRow> listed = lists.find("talents", name);
        const QString worded = listed ? lists.name("talents", listed->id) : name;
        const Talent *talent = findIf(
            unused, [&](const Talent &each) { return sameWords(each.name, name) || sameWords(each.name, worded); });
        if (talent == nullptr)
            throw Refusal(Text::tr("This character has no talent “%1”.").arg(excerpt(name)));
        modifier += talent->modifier;
        unused.removeAt(talent - unused.constData());
    }
    return modifier;
}

void regain(int amount, Hero &hero, Play &play) {
    const int before = hero.hitPoints();
    hero.damage = std::max(0, std::min(hero.damage, hero.mostHitPoints()) - amount);
    play.tell("healed", {{"who", named(hero, play.table)}, {"n", hero.hitPoints() - before}});
}

void plainTest(const Attempt &action, State &state, Play &play) {
    test(action, state, play);
}

struct Oppose {
    Attempt actor;
    Attempt defender;
    GLOVEBOX_FIELDS(actor, defender)
};

void oppose(const Oppose &action, State &state, Play &play) {
    const Hero &actor = characterIn(state.characters, action.actor.character);
    const Hero &defender = characterIn(state.characters, action.defender.character);
    require(actor.id != defender.id, Text::tr("It takes two characters."));
    const int margin = test(action.actor, state, play);
    const bool actorWins = margin > test(action.defender, state, play) && margin >= 0;
    play.actAs(actor.seat);
    play.tell(Weight::Headline, "opposed.won",
              {{"who", named(actorWins ? actor : defender, play.table)},
               {"other", named(actorWins ? defender : actor, play.table)}});
}

struct Damage {
    QString roll;
    std::optional<Ref> target;
    GLOVEBOX_FIELDS(roll, target)
};

void damage(const Damage &action, State &state, Play &play) {
    rollDamage(action.roll, action.target ? &characterIn(state.characters, *action.target) : nullptr, nullptr, play);
}

struct Heal {
    Ref character;
    Ref target;
    std::optional<int> modifier;
    QStringList talents;
    GLOVEBOX_FIELDS(character, target, modifier, talents)
};

void treat(const Heal &action, const Hero &healer, Hero &patient, const State &state, Play &play) {
    play.limit(!std::exchange(patient.treated, true), "one-treatment",
               Text::tr("Medicine is tried on a patient once for each fight."));
    const HouseLists lists = listsOf(play.table);
    const QString speciality = bestSpeciality(lists.row("skills", "medicine"), healer, Text::tr("Healing"));
    if (test({action.character, "medicine", speciality, {}, action.modifier, action.talents}, state, play) < 0)
        return;
    const DiceExpression dice{{{play.house()[house::healingDice], 6, 1}}};
    regain(play.roll(dice, {.tag = {}, .label = Text::tr("Healing"), .seat = play.seat(), .purpose = "healing"}),
           patient, play);
}

void heal(const Heal &action, State &state, Play &play) {
    const Hero &healer = characterIn(state.characters, action.character);
    Hero &patient = characterIn(state.characters, action.target);
    require(patient.damage > 0, Text::tr("%1 is unhurt.").arg(displayName(patient, play.table)));
    takeTurn(healer, [&] { treat(action, healer, patient, state, play); }, state, play);
}

struct Rest {
    int days = 0;
    GLOVEBOX_FIELDS(days)
};

void rest(const Rest &action, State &state, Play &play) {
    requireWithin(action.days, 1, 365, Text::tr("The number of days"));
    require(state.fights.isEmpty(), Text::tr("Nobody rests until the fight is over."));
    play.tell("rested", {{"n", action.days}});
    for (Hero &hero : state.characters)
        hero.damage =
            std::max(0, std::min(hero.damage, hero.mostHitPoints()) - action.days * play.house()[house::restHealing]);
}

} // namespace

QString bestSpeciality(const HouseRow &skill, const Hero &hero, const QString &untrained) {
    Training best{skill.id, skill.cells["kind"] == "group" ? untrained : QString()};
    for (const Training &each : hero.skills)
        if (each.skill == skill.id && each.rank > best.rank)
            best = each;
    return best.speciality;
}

int test(const Attempt &attempt, const State &state, Play &play) {
    const Hero &hero = actingCharacter(state.characters, attempt.character, play);
    requireInPlay(hero, play.table);
    require(attempt.skill.isEmpty() != attempt.trait.isEmpty(), Text::tr("Give one of “skill” and “trait”."));
    const HouseLists lists = listsOf(play.table);
    const QString list = attempt.skill.isEmpty() ? "traits" : "skills";
    const HouseRow row = lists.row(list, attempt.skill + attempt.trait);
    QJsonValue what = lists.said(list, row.id);
    int mastery = hero.traits[row.id];
    if (!attempt.skill.isEmpty()) {
        requireSpeciality(row, attempt.speciality, hero);
        const int rank = hero.rankIn(row.id, attempt.speciality);
        play.limit(rank > 0 || row.cells["kind"] == "basic", "advanced-skill",
                   Text::tr("%1 can't be tried below novice.").arg(lists.name(list, row.id)));
        mastery = hero.mastery(row.cells["trait"], rank);
        if (!attempt.speciality.isEmpty())
            what = said::phrase("specialised", {{"skill", what}, {"speciality", cleanName(attempt.speciality)}});
    }

    const int modifier = modifierOf(attempt, hero, lists);
    const Faces faces = play.roll({.tag = {},
                                   .label = hero.name,
                                   .seat = hero.seat,
                                   .count = 3,
                                   .litFrom = 1,
                                   .character = hero.id,
                                   .bonus = mastery - modifier});
    const int total = std::ranges::fold_left(faces, modifier, std::plus());
    const QJsonValue sum =
        modifier == 0 ? QJsonValue(total)
                      : said::phrase(modifier > 0 ? "sum.raised" : "sum.lowered",
                                     {{"dice", total - modifier}, {"by", std::abs(modifier)}, {"total", total}});
    play.tell(total <= mastery ? "test.passed" : "test.failed",
              {{"who", named(hero, play.table)}, {"what", what}, {"total", sum}, {"mastery", mastery}});
    return mastery - total;
}

void rollDamage(const QString &dice, Hero *target, const Hero *attacker, Play &play) {
    const DiceExpression expression = DiceExpression::parse(dice);
    require(expression.reading == DiceExpression::Reading::Sum, Text::tr("Write dice that add up, like 2d6+1."));
    const int rolled = play.roll(expression, {.tag = {},
                                              .label = Text::tr("Damage"),
                                              .seat = attacker != nullptr ? attacker->seat : 0,
                                              .character = attacker != nullptr ? attacker->id : 0,
                                              .purpose = "damage"});
    if (target == nullptr)
        return play.tell("damage.rolled", {{"amount", std::max(0, rolled)}});
    requireInPlay(*target, play.table);
    const int amount = std::max(
        0, rolled - listsOf(play.table).find("armour", target->armour).value_or(HouseRow()).number("protection"));
    target->damage = std::min(target->damage + amount, target->mostHitPoints());
    const bool out = target->hitPoints() == 0;
    if (amount < rolled)
        play.tell(Weight::Detail, "damage.stopped", {{"stopped", rolled - amount}, {"rolled", rolled}});
    play.tell(out ? Weight::Headline : Weight::Story, out ? "damage.out" : "damage.taken",
              {{"who", named(*target, play.table)}, {"amount", amount}, {"n", target->hitPoints()}});
}

void addTestActions(Actions &actions) {
    actions.add("test", plainTest);
    actions.add("oppose", oppose);
    actions.add("damage", damage);
    actions.add("heal", heal);
    actions.add("rest", rest);
}

} // namespace glovebox::gears
