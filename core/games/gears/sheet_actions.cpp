// Buying: the same purchases make a character and improve one.

#include "core/games/gears/rules.h"

namespace glovebox::gears {
namespace {

int rankCost(int rank, const HouseRules &rules) {
    return std::array{0, rules[house::noviceCost], rules[house::noviceCost] + rules[house::journeymanCost],
                      rules[house::noviceCost] + rules[house::journeymanCost] + rules[house::masterCost]}
        .at(static_cast<std::size_t>(rank));
}

void limitTrait(int value, const Hero &hero, Play &play) {
    const HouseRules rules = play.house();
    play.limit(
        isExtra(hero, play.table) || (value >= rules[house::traitLowest] && value <= rules[house::traitHighest]),
        "trait-range",
        Text::tr("A trait stays within %1 to %2.").arg(rules[house::traitLowest]).arg(rules[house::traitHighest]));
}

struct SetTrait {
    Ref character;
    QString trait;
    int to = 0;
    GLOVEBOX_FIELDS(character, trait, to)
};

void setTrait(const SetTrait &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const QString trait = lists.row("traits", action.trait).id;
    Hero wanted = hero;
    wanted.traits[trait] = action.to;
    buy(wanted, hero, "trait.set", {{"trait", lists.said("traits", trait)}, {"value", action.to}}, play);
}

struct SetSkill {
    Ref character;
    QString skill;
    QString speciality;
    int rank = 0;
    GLOVEBOX_FIELDS(character, skill, speciality, rank)
};

void setSkill(const SetSkill &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const HouseRow skill = lists.row("skills", action.skill);
    const QString speciality = cleanName(action.speciality);
    requireWithin(action.rank, 0, masterRank, Text::tr("A rank"));
    requireSpeciality(skill, speciality, hero);
    Hero wanted = hero;
    wanted.setRank(skill.id, speciality, action.rank);
    const QJsonValue name = lists.said("skills", skill.id);
    buy(wanted, hero, "skill.set",
        {{"skill",
          speciality.isEmpty() ? name : said::phrase("specialised", {{"skill", name}, {"speciality", speciality}})},
         {"rank", said::phrase(QString("rank.%1").arg(action.rank))}},
        play);
}

struct ForTalent {
    Ref character;
    QString name;
    QString circumstance;
    std::optional<int> modifier; ///< None takes the talent from the list.
    GLOVEBOX_FIELDS(character, name, circumstance, modifier)
};

void addTalent(const ForTalent &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const Talent talent = action.modifier
                              ? Talent{cleanName(action.name), cleanName(action.circumstance), *action.modifier}
                              : listedTalent(lists.row("talents", action.name), lists);
    require(!talent.name.isEmpty(), Text::tr("Write a name first."));
    require(!hero.hasTalent(talent.name), Text::tr("This character has that talent already."));
    requireWithin(talent.modifier, -10, 10, Text::tr("A talent's modifier"));
    Hero wanted = hero;
    wanted.talents.append(talent);
    buy(wanted, hero, "talent.added", {{"talent", said::quote(talent.name)}}, play);
}

void removeTalent(const ForTalent &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    Hero wanted = hero;
    require(wanted.talents.removeIf([&](const Talent &each) { return sameWords(each.name, action.name); }) > 0,
            Text::tr("This character has no talent “%1”.").arg(excerpt(action.name)));
    buy(wanted, hero, "talent.removed", {{"talent", said::quote(cleanName(action.name))}}, play);
}

struct Equip {
    Ref character;
    std::optional<QString> weapon; ///< Taken up, or put down if it is carried.
    QString armour;
    GLOVEBOX_FIELDS(character, weapon, armour)
};

void equip(const Equip &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const QString list = action.weapon ? "weapons" : "armour";
    const QString item = lists.row(list, action.weapon.value_or(action.armour)).id;
    if (!action.weapon)
        hero.armour = item;
    else if (!hero.weapons.removeOne(item))
        hero.weapons.append(item);
    play.record("gear.changed", {{"who", named(hero, play.table)}, {"item", lists.said(list, item)}});
}

struct Award {
    int points = 0;
    std::optional<Ref> character; ///< None is every player's character.
    GLOVEBOX_FIELDS(points, character)
};

void award(const Award &action, State &state, Play &play) {
    requireWithin(action.points, 1, 100, Text::tr("An award"));
    const int only = action.character ? characterIn(state.characters, *action.character).id : 0;
    QJsonArray names;
    for (Hero &hero : state.characters) {
        if (only != 0 ? hero.id != only : hero.status != Status::Ready || isExtra(hero, play.table))
            continue;
        hero.points = std::min(hero.points + action.points, largestNumber);
        hero.earned = std::min(hero.earned + action.points, largestNumber);
        names.append(named(hero, play.table));
    }
    require(!names.isEmpty(), Text::tr("No player has a finished character."));
    play.tell(Weight::Headline, "points.awarded", {{"who", names}, {"n", action.points}});
}

struct Correct {
    Ref character;
    QString what;
    int to = 0;
    GLOVEBOX_FIELDS(character, what, to)
};

void correct(const Correct &action, State &state, Play &play) {
    Hero &hero = characterIn(state.characters, action.character);
    const QStringList keys{"points", "hit-points"};
    const QString &what = keys[json::choose(keys, action.what, "what")];
    const bool health = what == "hit-points";
    requireWithin(action.to, 0, health ? hero.mostHitPoints() : largestNumber, Narrator(wording()).plain(what));
    const auto value = [&] { return health ? hero.hitPoints() : pointsLeft(hero, play.house()); };
    const int before = value();
    if (health) {
        hero.damage = hero.mostHitPoints() - action.to;
    } else {
        hero.points = action.to;
        hero.earned = std::clamp(hero.earned + action.to - before, 0, largestNumber);
        require(value() == action.to,
                Text::tr("A draft has at least the starting points. Change those on the Rules page."));
    }
    play.tell(
        "corrected",
        {{"who", named(hero, play.table)}, {"what", said::phrase(what)}, {"before", before}, {"after", action.to}});
}

} // namespace

void requireSpeciality(const HouseRow &skill, const QString &speciality, const Hero &hero) {
    // What is on the sheet stays usable when the table changes the kind of a skill.
    if (hero.rankIn(skill.id, speciality) > 0)
        return;
    require((skill.cells["kind"] == "group") != speciality.isEmpty(),
            speciality.isEmpty() ? Text::tr("This skill is a group, so name a specialisation.")
                                 : Text::tr("Only a group of skills has specialisations."));
}

Talent listedTalent(const HouseRow &row, const HouseLists &lists) {
    return {lists.name("talents", row.id), lists.text("talents", row, "circumstance"), row.number("modifier")};
}

int worth(const Hero &hero, const HouseRules &rules) {
    int sum = static_cast<int>(hero.talents.size()) * rules[house::talentCost];
    for (const int value : hero.traits)
        sum += (value - rules[house::traitStart]) * rules[house::traitCost];
    for (const Training &training : hero.skills)
        sum += rankCost(training.rank, rules);
    return sum;
}

int pointsLeft(const Hero &hero, const HouseRules &rules) {
    return hero.isUnfinished() ? rules[house::startingPoints] + hero.earned - worth(hero, rules) : hero.points;
}

void buy(const Hero &wanted, Hero &hero, const QString &kind, const QJsonObject &args, Play &play) {
    for (const QString &trait : wanted.traits.keys()) {
        if (wanted.traits[trait] != hero.traits[trait]) {
            requireWithin(wanted.traits[trait], 1, 100, Text::tr("A trait"));
            limitTrait(wanted.traits[trait], hero, play);
        }
    }
    requireRoom(std::max(wanted.skills.size(), wanted.talents.size()) - 1);
    const bool extra = isExtra(hero, play.table);
    const int cost = extra ? 0 : worth(wanted, play.house()) - worth(hero, play.house());
    const int left = extra ? hero.points : pointsLeft(hero, play.house());
    play.limit(cost >= 0 || hero.isUnfinished(), "no-refunds", Text::tr("Once play has begun, nothing is sold back."));
    play.limit(cost <= std::max(0, left), "points",
               Text::tr("That costs %n point(s), with %1 left to spend.", nullptr, cost).arg(std::max(0, left)));
    hero = wanted;
    hero.points = std::clamp(left - cost, 0, largestNumber);
    play.tell(hero.isUnfinished() || extra ? Weight::Bookkeeping : Weight::Headline, kind,
              args | QJsonObject{{"who", named(hero, play.table)}});
}

Hero Rules::fresh(const Table &table) {
    const HouseRules rules(table.houseRules);
    Hero hero;
    for (const HouseRow &trait : listsOf(table).rows("traits"))
        hero.traits[trait.id] = rules[house::traitStart];
    hero.weapons = {"fists"};
    hero.points = rules[house::startingPoints];
    return hero;
}

void Rules::draftFinishing(Hero &hero, const Table &table) {
    if (!isExtra(hero, table))
        hero.points = std::clamp(pointsLeft(hero, HouseRules(table.houseRules)), 0, largestNumber);
}

void Rules::limitToFullSheet(const Hero &hero, const State & /*state*/, Play &play) {
    const HouseRules rules = play.house();
    const HouseLists lists = listsOf(play.table);
    for (const int value : hero.traits)
        limitTrait(value, hero, play);
    for (const Training &training : hero.skills)
        lists.row("skills", training.skill);
    for (const QString &weapon : hero.weapons)
        lists.row("weapons", weapon);
    lists.row("armour", hero.armour);
    const int spent = worth(hero, rules);
    const int budget = rules[house::startingPoints] + hero.earned;
    play.limit(
        spent + hero.points <= budget, "points",
        Text::tr("The sheet is worth %1 points, and the character has had %2.").arg(spent + hero.points).arg(budget));
}

void addSheetActions(Actions &actions) {
    actions.add("set-trait", setTrait);
    actions.add("set-skill", setSkill);
    actions.add("add-talent", addTalent);
    actions.add("remove-talent", removeTalent);
    actions.add("equip", equip);
    actions.add("award", award);
    actions.add("correct", correct);
}

} // namespace glovebox::gears
