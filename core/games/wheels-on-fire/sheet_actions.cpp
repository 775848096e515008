// The same changes make a driver, within the budgets, and improve one, for Glory and money.

#include "core/games/wheels-on-fire/rules.h"

namespace glovebox::wheels {
namespace {

constexpr int dollarsInGlory = 1000;
constexpr int bestOfAll = 10;

void limitVehicle(const Driver &driver, Play &play) {
    for (int index = 0; index < abilityCount; ++index)
        play.limit(driver.vehicle.ratings[index].rank <=
                       usualBest + (driver.has(Feature::NextGeneration, static_cast<Part>(index)) ? 1 : 0),
                   "highest-rank",
                   Text::tr("A vehicle's rating is at most 5, or 6 with next generation engineering for it."));
    play.limit(driver.weaponCount() <= driver.weaponRoom(), "weapon-room",
               Text::tr("With this Handling, the vehicle has room for %1 weapons.").arg(driver.weaponRoom()));
}

void limitPerks(const Driver &driver, const State &state, Play &play) {
    for (const Power power : driver.powers)
        play.limit(state.postCollapse || isKnownBeforeCollapse(power), "collapse",
                   Text::tr("Before the Collapse, the only powers are Danger Sense and Empathy."));
    for (const Quality &quality : driver.qualities) {
        play.limit(!quality.major || !state.gritty, "major-quality",
                   Text::tr("A gritty campaign has no Major Qualities."));
        for (const Driver &other : state.characters)
            if (quality.major && other.id != driver.id && other.status != Status::Retired &&
                !isExtra(other, play.table))
                play.limit(findIf(other.qualities,
                                  [&](const Quality &each) {
                                      return each.major && sameWords(each.name, quality.name);
                                  }) == nullptr,
                           "major-quality",
                           Text::tr("Only one driver holds a Quality as Major, and %1 holds this one.")
                               .arg(displayName(other, play.table)));
    }
}

void limitBudgets(const Driver &driver, bool exactly, Play &play) {
    const auto budget = [&](int used, int allowed, const QString &sentence) {
        play.limit(exactly ? used == allowed : used <= allowed, "budget", sentence.arg(allowed).arg(used));
    };
    budget(driver.body.points(false), abilityPoints, Text::tr("Abilities take %1 points, not %2."));
    budget(driver.skillPoints(), skillPoints, Text::tr("Skills take %1 points, not %2."));
    budget(driver.picks(), startingPicks,
           Text::tr("A driver takes %1 picks among Qualities, Super Human, Grand Mastery and powers, not %2."));
    play.limit(!exactly || driver.grandSkills() % 2 == 0, "budget", Text::tr("Grand Mastery raises two Skills to 6."));
    budget(driver.vehicle.points(true), vehicleDice, Text::tr("A vehicle takes %1 dice, not %2."));
    budget(static_cast<int>(driver.bonuses.size()), 1, Text::tr("A vehicle takes %1 bonus feature, not %2."));
}

/// What a change costs once play has begun. Below 0 it can't be bought.
struct Price {
    int glory = 0;
    bool forVehicle = false;
};

void settle(Driver &driver, Price price, const QJsonValue &what, const State &state, Play &play) {
    const bool extra = isExtra(driver, play.table);
    const QJsonObject args = who(driver, play) | QJsonObject{{"what", what}, {"glory", price.glory}};
    if (!extra) {
        limitVehicle(driver, play);
        if (driver.isUnfinished()) {
            limitPerks(driver, state, play);
            limitBudgets(driver, false, play);
        }
    }
    if (extra || driver.isUnfinished())
        return play.record("sheet.changed", args);

    play.limit(price.glory >= 0, "for-sale",
               Text::tr("In play, Glory only buys higher ranks up to 5, weapons, Minor Qualities and bonus features."));
    const int glory = std::max(0, price.glory);
    const int dollars = price.forVehicle ? glory * dollarsInGlory : 0;
    play.limit(glory <= driver.glory && dollars <= driver.money, "price",
               (dollars > 0 ? Text::tr("That costs %1 Glory and $%L2.").arg(glory).arg(dollars)
                            : Text::tr("That costs %1 Glory.").arg(glory)) +
                   ' ' + Text::tr("There is %1 Glory and $%L2 to spend.").arg(driver.glory).arg(driver.money));
    gain(driver.glory, -glory);
    gain(driver.money, -dollars);
    gain(driver.glorySpent, std::max(1, glory));
    play.tell(Weight::Headline, price.glory < 0 ? "sheet.changed" : "sheet.bought", args);
}

int priceOfRanks(int from, int to, int factor) {
    return to < from ? -1 : factor * (to * (to + 1) - from * (from + 1)) / 2;
}

struct SetRank {
    Ref character;
    std::optional<QString> ability;
    std::optional<QString> skill;
    std::optional<Part> part;
    int to = 0;
    GLOVEBOX_FIELDS(character, ability, skill, part, to)
};

void setRank(const SetRank &action, State &state, Play &play) {
    Driver &driver = actingCharacter(state.characters, action.character, play);
    require(QList{action.ability.has_value(), action.skill.has_value(), action.part.has_value()}.count(true) == 1,
            Text::tr("Give one of “ability”, “skill” and “part”."));
    requireWithin(action.to, action.skill ? 0 : 1, bestOfAll, Text::tr("A rank"));
    const HouseLists lists = listsOf(play.table);
    const auto ranked = [&](const QJsonValue &name) {
        return said::phrase("ranked", {{"name", name}, {"rank", action.to}});
    };
    const HouseRules rules = play.house();
    if (action.part) {
        const int from = std::exchange(driver.rating(*action.part).rank, action.to);
        return settle(driver, {priceOfRanks(from, action.to, rules[house::abilityCost]), true},
                      ranked(term(*action.part)), state, play);
    }
    play.limit(isExtra(driver, play.table) || action.to <= usualBest + (driver.isUnfinished() ? 1 : 0), "highest-rank",
               Text::tr("An Ability or Skill is at most 5, or 6 through one of creation's picks."));
    const QString list = action.skill ? "skills" : "abilities";
    const QString id = lists.row(list, action.skill.value_or(action.ability.value_or(QString()))).id;
    int &rank = action.skill ? driver.skills[id]
                             : driver.body.ratings[std::to_underlying(json::as<Ability>(id, "ability"))].rank;
    const int from = std::exchange(rank, action.to);
    settle(driver, {priceOfRanks(from, action.to, rules[action.skill ? house::skillCost : house::abilityCost])},
           ranked(lists.said(list, id)), state, play);
}

enum class Grade { None, Minor, Major };
GLOVEBOX_ENUM(Grade, "none", "minor", "major")

struct SetQuality {
    Ref character;
    QString name;
    Grade grade = Grade::Minor;
    GLOVEBOX_FIELDS(character, name, grade)
};

void setQuality(const SetQuality &action, State &state, Play &play) {
    Driver &driver = actingCharacter(state.characters, action.character, play);
    const QString name = cleanName(action.name);
    require(!name.isEmpty(), Text::tr("Write a name first."));
    requireRoom(driver.qualities.size());
    const bool known = driver.qualities.removeIf([&](const Quality &each) { return sameWords(each.name, name); }) > 0;
    if (action.grade != Grade::None)
        driver.qualities.append({name, action.grade == Grade::Major});
    settle(driver, {!known && action.grade == Grade::Minor ? play.house()[house::perkCost] : -1}, said::quote(name),
           state, play);
}

struct TogglePower {
    Ref character;
    Power power = Power::Empathy;
    GLOVEBOX_FIELDS(character, power)
};

void togglePower(const TogglePower &action, State &state, Play &play) {
    Driver &driver = actingCharacter(state.characters, action.character, play);
    if (!driver.powers.removeOne(action.power))
        driver.powers.append(action.power);
    settle(driver, {-1}, term(action.power), state, play);
}

struct SetWeapon {
    Ref character;
    Weapon weapon = Weapon::Missile;
    int count = 0;
    GLOVEBOX_FIELDS(character, weapon, count)
};

void setWeapon(const SetWeapon &action, State &state, Play &play) {
    Driver &driver = actingCharacter(state.characters, action.character, play);
    require(std::to_underlying(action.weapon) < mountedWeapons, Text::tr("Every vehicle has that attack already."));
    requireWithin(action.count, 0, bestOfAll, Text::tr("The number of mounts"));
    const Mount before = driver.mount(action.weapon);
    const int added = action.count - before.count;
    driver.mounts.removeIf([&](const Mount &each) { return each.weapon == action.weapon; });
    if (action.count > 0)
        driver.mounts.append({action.weapon, action.count,
                              std::clamp(before.ammo + added * shotsInMount, 0, action.count * shotsInMount)});
    // Taking one off is free, since more Handling needs the room.
    settle(driver, {std::max(0, added) * play.house()[house::weaponCost], true},
           said::phrase("mounted", {{"name", term(action.weapon)}, {"count", action.count}}), state, play);
}

struct ForBonus {
    Ref character;
    Feature feature = Feature::Atv;
    std::optional<Part> part;
    QString terrain;
    GLOVEBOX_FIELDS(character, feature, part, terrain)
};

void addBonus(const ForBonus &action, State &state, Play &play) {
    Driver &driver = actingCharacter(state.characters, action.character, play);
    const Bonus bonus{action.feature, action.part, cleanName(action.terrain)};
    require(bonus.part.has_value() == needsPart(bonus.feature),
            Text::tr("Engineering and nanobots name a “part”, and no other feature does."));
    require(bonus.terrain.isEmpty() || bonus.feature == Feature::Atv, Text::tr("Only an ATV names a terrain."));
    require(bonus.feature == Feature::Atv || !driver.has(bonus.feature, bonus.part),
            Text::tr("The vehicle has that feature already."));
    requireRoom(driver.bonuses.size());
    for (const Bonus &other : std::as_const(driver.bonuses))
        play.limit(bonus.feature != Feature::Atv || other.feature != Feature::Atv ||
                       other.terrain.isEmpty() == bonus.terrain.isEmpty(),
                   "atv", Text::tr("The two kinds of ATV don't mix on one vehicle."));
    driver.bonuses.append(bonus);
    settle(driver, {play.house()[house::perkCost], true}, term(bonus.feature), state, play);
}

void removeBonus(const ForBonus &action, State &state, Play &play) {
    Driver &driver = actingCharacter(state.characters, action.character, play);
    require(driver.bonuses.removeIf([&](const Bonus &each) {
        return each.feature == action.feature && (!action.part || each.part == action.part);
    }) > 0,
            Text::tr("The vehicle doesn't have that feature."));
    settle(driver, {-1}, term(action.feature), state, play);
}

} // namespace

void Rules::limitToFullSheet(const Driver &driver, const State &state, Play &play) {
    if (driver.glorySpent == 0)
        limitBudgets(driver, true, play);
    limitVehicle(driver, play);
    limitPerks(driver, state, play);
    for (const QString &skill : driver.skills.keys())
        listsOf(play.table).row("skills", skill);
}

void addSheetActions(Actions &actions) {
    actions.add("set-rank", setRank);
    actions.add("set-quality", setQuality);
    actions.add("toggle-power", togglePower);
    actions.add("set-weapon", setWeapon);
    actions.add("add-feature", addBonus);
    actions.add("remove-feature", removeBonus);
}

} // namespace glovebox::wheels
