// From a Threat to a wound: damage against resistance, the hit location, and the dice lost.

#include "core/games/wheels-on-fire/rules.h"

namespace glovebox::wheels {
namespace {

Harm &firstHarm(State &state, bool located) {
    require(!state.harms.isEmpty(), Text::tr("Nobody is under Threat."));
    require((state.harms.first().location != 0) == located,
            located ? Text::tr("Roll the damage first.")
                    : Text::tr("The damage is rolled. Take the wound, or reroll where it lands."));
    return state.harms.first();
}

void finishHarm(State &state, Play &play) {
    state.harms.removeFirst();
    settleRun(state, play);
}

QJsonValue locationName(const Harm &harm, int index, const Table &table) {
    return harm.toVehicle ? term(static_cast<Part>(index))
                          : listsOf(table).said("abilities", keyOf(static_cast<Ability>(index)));
}

void wound(const Harm &harm, int index, int damage, Driver &driver, Play &play) {
    Rating &rating = (harm.toVehicle ? driver.vehicle : driver.body).ratings[index];
    rating.wound(damage, harm.effect == Effect::Stun);
    play.tell(harm.effect == Effect::Stun ? "harm.stunned" : "harm.wounded",
              who(driver, play) |
                  QJsonObject{{"part", locationName(harm, index, play.table)}, {"dice", rating.dice()}});
}

void rollLocation(Harm &harm, const Driver &driver, Play &play) {
    harm.location = play.roll({.tag = {},
                               .label = Text::tr("Hit location"),
                               .seat = driver.seat,
                               .count = 1,
                               .sides = 10,
                               .litFrom = 1,
                               .character = driver.id,
                               .purpose = "roll.location"})
                        .constFirst();
    const int index = std::max(0, (harm.toVehicle ? driver.vehicle : driver.body).locate(harm.location));
    play.tell(Weight::Detail, "harm.located",
              who(driver, play) | QJsonObject{{"wound", harm.wound}, {"part", locationName(harm, index, play.table)}});
}

void blind(const Driver &driver, int damage, int scene, State &state, Play &play) {
    Run *run = findIf(state.runs, [&](const Run &each) { return each.scene == scene; });
    Entrant *entrant =
        run != nullptr ? findIf(run->entrants, [&](const Entrant &each) { return each.driver == driver.id; }) : nullptr;
    if (entrant == nullptr || damage == 0)
        return;
    entrant->blinded = Rating(driver[Part::Sensors]).wound(damage, true);
    entrant->blindTurns = damage;
    play.tell("harm.blinded",
              who(driver, play) |
                  QJsonObject{{"n", damage}, {"dice", driver[Part::Sensors].dice() - entrant->blinded}});
}

struct Resolve {
    std::optional<int> damageGlory;
    std::optional<int> resistGlory;
    GLOVEBOX_FIELDS(damageGlory, resistGlory)
};

void rollDamage(const Resolve &action, State &state, Play &play) {
    Harm &harm = firstHarm(state, false);
    Driver &driver = actingCharacter(state.characters, {harm.target}, play);
    Driver *source = harm.source != 0 ? &characterIn(state.characters, {harm.source}) : nullptr;
    require(source != nullptr || action.damageGlory.value_or(0) == 0,
            Text::tr("Nobody is behind this Threat to add Glory to it."));
    const Rating &resists = harm.toVehicle ? driver[harm.effect == Effect::Caltrops ? Part::Handling : Part::Armour]
                                           : driver[Ability::Muscle];
    const int resistDice = resists.dice() + harm.armour;

    const Result damage = rollPool(source, harm.dice, standardDifficulty, {action.damageGlory, {}, false, {}},
                                   "roll.damage", play, harm.carried);
    const Result resistance =
        rollPool(&driver, resistDice, standardDifficulty, {action.resistGlory, {}, false, {}}, "roll.resistance", play);
    harm.wound = std::max(0, damage.successes - resistance.successes);
    if (harm.effect == Effect::Fall && harm.toVehicle && driver.has(Feature::Hovering))
        harm.wound /= 2;

    Body &body = harm.toVehicle ? driver.vehicle : driver.body;
    const bool needsLocation = harm.wound > 0 && !body.isDisabled() && harm.effect != Effect::Caltrops;
    if (needsLocation) {
        rollLocation(harm, driver, play);
    } else if (harm.wound == 0 || (body.isDisabled() && harm.effect == Effect::Stun)) {
        play.tell(Weight::Detail, "harm.resisted", who(driver, play));
    } else if (body.isDisabled()) {
        body.destroyed = true;
        play.tell(Weight::Headline, harm.toVehicle ? "harm.wrecked" : "harm.killed", who(driver, play));
    } else {
        wound(harm, static_cast<int>(Part::Speed), (harm.wound + 1) / 2, driver, play);
        if (harm.wound > 1)
            wound(harm, static_cast<int>(Part::Handling), harm.wound / 2, driver, play);
    }
    // Only the dice make smoke, and no resistance keeps it out.
    if (harm.effect == Effect::Smoke)
        blind(driver, std::max(0, damage.successes - harm.carried), harm.scene, state, play);
    if (!needsLocation)
        finishHarm(state, play);
}

void rerollLocation(const ForCharacter &action, State &state, Play &play) {
    Harm &harm = firstHarm(state, true);
    Driver &payer = actingCharacter(state.characters, action.character, play);
    require(payer.id == harm.target || payer.id == harm.source,
            Text::tr("Only those who gave or took the hit can have it rerolled."));
    const int cost = play.house()[house::rerollCost];
    play.limit(cost <= payer.glory, "price", Text::tr("That costs %1 Glory.").arg(cost));
    gain(payer.glory, -cost);
    rollLocation(harm, characterIn(state.characters, {harm.target}), play);
}

void takeWound(const NoFields & /*action*/, State &state, Play &play) {
    const Harm harm = firstHarm(state, true);
    Driver &driver = actingCharacter(state.characters, {harm.target}, play);
    wound(harm, std::max(0, (harm.toVehicle ? driver.vehicle : driver.body).locate(harm.location)), harm.wound, driver,
          play);
    finishHarm(state, play);
}

struct Threaten {
    Ref target;
    QString threat;
    bool vehicle = false;
    std::optional<Ref> by;    ///< Their carried successes go into it.
    std::optional<int> times; ///< Such as storeys.
    std::optional<int> armour;
    GLOVEBOX_FIELDS(target, threat, vehicle, by, times, armour)
};

void threaten(const Threaten &action, State &state, Play &play) {
    const Driver &target = characterIn(state.characters, action.target);
    requireInPlay(target, play.table);
    requireRoom(state.harms.size());
    const HouseLists lists = listsOf(play.table);
    const HouseRow threat = lists.row("threats", action.threat);
    const QString nature = threat.cells["nature"];
    requireWithin(action.times.value_or(1), 1, 10, Text::tr("The number of storeys"));
    requireWithin(action.armour.value_or(0), 0, action.vehicle ? 0 : 20, Text::tr("Armour worn"));
    Harm harm{target.id,
              action.vehicle,
              threat.number("dice") * action.times.value_or(1),
              0,
              0,
              nature == "falling" ? Effect::Fall : Effect::Plain,
              action.armour.value_or(0)};
    require(action.by || nature != "by-hand", Text::tr("This Threat adds its attacker's Muscle, so say who that is."));
    if (action.by) {
        Driver &attacker = actingCharacter(state.characters, *action.by, play);
        requireInPlay(attacker, play.table);
        harm.source = attacker.id;
        harm.carried = std::exchange(attacker.carried, 0);
        harm.dice += nature == "by-hand" ? attacker[Ability::Muscle].dice() : 0;
    }
    harm.dice = std::min(harm.dice, play.house()[house::largestThreat]);

    const QJsonObject args =
        who(target, play) | QJsonObject{{"threat", lists.said("threats", threat.id)}, {"dice", harm.dice}};
    if (!action.vehicle && ((nature == "choking" && target.has(Feature::LifeSupport)) ||
                            (nature == "doom" && target.has(Feature::Ejection))))
        return play.tell("harm.saved", args | QJsonObject{{"feature", term(nature == "doom" ? Feature::Ejection
                                                                                            : Feature::LifeSupport)}});
    addHarm(harm, state, play.table);
    play.tell(action.vehicle ? "harm.threat.vehicle" : "harm.threat", args);
}

} // namespace

void addHarm(Harm harm, State &state, const Table &table) {
    harm.scene = table.currentScene;
    state.harms.append(harm);
}

void requireNoHarm(const State &state) {
    require(state.harms.isEmpty(), Text::tr("Settle the damage first."));
}

void addHarmActions(Actions &actions) {
    actions.add("threaten", threaten);
    actions.add("roll-damage", rollDamage);
    actions.add("reroll-location", rerollLocation);
    actions.add("take-wound", takeWound);
}

} // namespace glovebox::wheels
