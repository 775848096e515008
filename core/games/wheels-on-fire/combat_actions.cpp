#include "core/games/wheels-on-fire/rules.h"

namespace glovebox::wheels {
namespace {

/// In legs for a ranged weapon, and in vehicles tested for a trap.
int extent(Reach reach, const HouseRules &rules) {
    constexpr std::array table{house::shortReach, house::mediumReach, house::longReach,
                               house::smallTrap,  house::mediumTrap,  house::largeTrap};
    return reach == Reach::Contact ? 0 : rules[table.at(static_cast<std::size_t>(reach) - 1)];
}

/// Spends the shot and the fuel.
void fire(Weapon weapon, const Turn &turn) {
    Driver &driver = turn.driver;
    require(weapon != Weapon::Spar, Text::tr("A ramming spar works by itself, in a ram."));
    const WeaponFacts facts = factsOf(weapon);
    const bool ranged = facts.reach != Reach::Contact && !facts.isTrap();
    turn.play.limit(!ranged || turn.state.postCollapse || !turn.run.isRace(), "collapse",
                    Text::tr("Before the Collapse, no ranged weapon is used in a race."));
    require(std::to_underlying(weapon) >= mountedWeapons || driver.mount(weapon).count > 0,
            Text::tr("The vehicle doesn't mount that weapon."));
    for (Mount &mount : driver.mounts) {
        if (mount.weapon == weapon && facts.usesAmmo) {
            turn.play.limit(mount.ammo > 0, "ammo", Text::tr("That weapon is out of ammunition."));
            gain(mount.ammo, -1);
        }
    }
    // An arena charges for every turn as it ends.
    if (turn.run.course.kind != RunKind::Arena)
        gain(driver.fuelUsed, turn.play.house()[house::kilometresInTurn]);
}

Harm harmFrom(Weapon weapon, const Driver &attacker, const Driver &target, int outcome) {
    Harm harm{target.id, weapon != Weapon::Gas, factsOf(weapon).damage, outcome, attacker.id};
    if (weapon == Weapon::Signature)
        harm.dice = attacker[Part::Special].dice();
    else if (weapon == Weapon::Ram)
        harm.dice = attacker[Part::Speed].dice() * (attacker.mount(Weapon::Spar).count > 0 ? 2 : 1);
    else if (weapon == Weapon::Molotov)
        harm.effect = Effect::Smoke;
    else if (weapon == Weapon::Gas)
        harm.effect = Effect::Stun;
    else if (weapon == Weapon::Caltrops)
        harm.effect = Effect::Caltrops;
    return harm;
}

struct Attack {
    Weapon weapon = Weapon::Ram;
    std::optional<Ref> target; ///< A trap needs none.
    Edge edge;
    Edge defence;
    GLOVEBOX_FIELDS(weapon, target, edge, defence)
};

void strike(const Attack &action, Entrant &rival, const Turn &turn) {
    Play &play = turn.play;
    Driver &target = turn.driverOf(rival);
    const WeaponFacts facts = factsOf(action.weapon);
    const int reach = extent(facts.reach, play.house());
    play.limit(std::abs(rival.leg - turn.entrant.leg) <= reach, "reach",
               reach == 0 ? Text::tr("That attack reaches only the same leg.")
                          : Text::tr("That weapon reaches %n leg(s) away.", nullptr, reach));
    const QJsonObject args =
        who(turn.driver, play) | QJsonObject{{"other", named(target, play.table)}, {"weapon", term(action.weapon)}};

    const int hits =
        attempt(turn.driver, Ability::Reflexes, turn.driver.skills.value("vehicle-attack") + facts.accuracy,
                standardDifficulty, action.edge, "roll.attack", play)
            .successes;
    const int outcome = hits - turn.handle(rival, standardDifficulty, action.defence, "roll.dodge").successes;
    if (outcome <= 0) {
        play.tell("attack.missed", args);
    } else if (action.weapon == Weapon::Gas && target.has(Feature::LifeSupport)) {
        play.tell("harm.saved", who(target, play) | QJsonObject{{"threat", term(action.weapon)},
                                                                {"feature", term(Feature::LifeSupport)}});
    } else {
        addHarm(harmFrom(action.weapon, turn.driver, target, outcome), turn.state, play.table);
        play.tell("attack.hit", args | QJsonObject{{"outcome", outcome}});
    }
    turn.meetTraps([&](const Trap &trap) { return turn.run.course.kind == RunKind::Arena && trap.owner == target.id; });
}

void attack(const Attack &action, State &state, Play &play) {
    const Turn turn(state, play);
    fire(action.weapon, turn);
    if (const WeaponFacts facts = factsOf(action.weapon); facts.isTrap()) {
        requireRoom(turn.run.traps.size());
        turn.run.traps.append({action.weapon, turn.driver.id, turn.entrant.leg, extent(facts.reach, play.house())});
        play.tell("trap.laid", who(turn.driver, play) | QJsonObject{{"weapon", term(action.weapon)}});
    } else {
        require(action.target.has_value(), Text::tr("“%1” is missing.").arg("target"));
        strike(action, turn.rival(action.target.value_or(Ref())), turn);
    }
    turn.end();
}

} // namespace

bool Turn::meetTraps(const std::function<bool(const Trap &)> &lies) const {
    constexpr int oilDifficulty = 7;
    constexpr int mostAtOnce = 12;
    bool crashed = false;
    int met = 0;
    for (Trap &trap : run.traps) {
        if (trap.owner == driver.id || !lies(trap) || crashed || ++met > mostAtOnce)
            continue;
        --trap.left;
        const bool oil = trap.weapon == Weapon::Oil;
        const QJsonObject args = who(driver, play) | QJsonObject{{"weapon", term(trap.weapon)}};
        if ((trap.weapon != Weapon::Mines && driver.has(Feature::Hovering)) ||
            handle(entrant, oil ? oilDifficulty : standardDifficulty, {}, "roll.trap").successes > 0) {
            play.tell(Weight::Detail, "trap.avoided", args);
            continue;
        }
        play.tell("trap.sprung", args);
        const Driver &owner = characterIn(state.characters, {trap.owner});
        crashed = oil;
        if (oil)
            crash(entrant, &entrantOf(run, owner), false);
        else
            addHarm(harmFrom(trap.weapon, owner, driver, 0), state, play.table);
    }
    run.traps.removeIf([](const Trap &trap) { return trap.left <= 0; });
    return crashed;
}

void addCombatActions(Actions &actions) {
    actions.add("attack", attack);
}

} // namespace glovebox::wheels
