// Buying: the same purchases make a character and improve one.

#include "core/games/gears/rules.h"

#include <QRegularExpression>

namespace glovebox::gears {
namespace {

int rankCost(int rank, const HouseRules &rules) {
    return std::array{0, rules[house::noviceCost], rules[house::noviceCost] + rules[house::journeymanCost],
                      rules[house::noviceCost] + rules[house::journeymanCost] + rules[house::masterCost]}
        .at(static_cast<std::size_t>(rank));
}

void pay(int cost, Hero &hero, Play &play) {
    if (isExtra(hero, play.table))
        return;
    play.limit(cost >= 0 || hero.isUnfinished(), "no-refunds", Text::tr("Once play has begun, nothing is sold back."));
    play.limit(cost <= hero.points, "points",
               Text::tr("That costs %n point(s), with %1 left to spend.", nullptr, cost).arg(hero.points));
    hero.points = std::clamp(hero.points - cost, 0, largestNumber);
}

void tellPurchase(const QString &kind, const QJsonObject &args, const Hero &hero, Play &play) {
    play.tell(hero.isUnfinished() || isExtra(hero, play.table) ? Weight::Bookkeeping : Weight::Headline, kind,
              args | QJsonObject{{"who", named(hero, play.table)}});
}

void limitTrait(int value, const Hero &hero, Play &play) {
    const HouseRules rules = play.house();
    play.limit(
        isExtra(hero, play.table) || (value >= rules[house::traitLowest] && value <= rules[house::traitHighest]),
        "trait-range",
        Text::tr("A trait stays within %1 to %2.").arg(rules[house::traitLowest]).arg(rules[house::traitHighest]));
}

void buyTrait(const QString &trait, int to, Hero &hero, Play &play) {
    requireWithin(to, 1, 100, Text::tr("A trait"));
    limitTrait(to, hero, play);
    pay((to - std::exchange(hero.traits[trait], to)) * play.house()[house::traitCost], hero, play);
}

void buySkill(const HouseRow &skill, const QString &speciality, int rank, Hero &hero, Play &play) {
    requireWithin(rank, 0, masterRank, Text::tr("A rank"));
    requireSpeciality(skill, speciality, hero);
    pay(rankCost(rank, play.house()) - rankCost(hero.rankIn(skill.id, speciality), play.house()), hero, play);
    Training *known = findIf(hero.skills, [&](const Training &each) {
        return each.skill == skill.id && sameWords(each.speciality, speciality);
    });
    requireRoom(hero.skills.size());
    (known != nullptr ? *known : hero.skills.emplace_back(Training{skill.id, speciality})).rank = rank;
    hero.skills.removeIf([](const Training &each) { return each.rank == 0; });
}

bool hasTalent(const Hero &hero, const QString &name) {
    return findIf(hero.talents, [&](const Talent &each) { return sameWords(each.name, name); }) != nullptr;
}

void buyTalent(const Talent &talent, Hero &hero, Play &play) {
    require(!talent.name.isEmpty(), Text::tr("Write a name first."));
    require(!hasTalent(hero, talent.name), Text::tr("This character has that talent already."));
    requireWithin(talent.modifier, -10, 10, Text::tr("A talent's modifier"));
    requireRoom(hero.talents.size());
    pay(play.house()[house::talentCost], hero, play);
    hero.talents.append(talent);
}

Talent listedTalent(const HouseRow &row, const HouseLists &lists) {
    return {lists.name("talents", row.id), lists.text("talents", row, "circumstance"), row.number("modifier")};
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
    buyTrait(trait, action.to, hero, play);
    tellPurchase("trait.set", {{"trait", lists.said("traits", trait)}, {"value", action.to}}, hero, play);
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
    buySkill(skill, speciality, action.rank, hero, play);
    const QJsonValue name = lists.said("skills", skill.id);
    tellPurchase(
        "skill.set",
        {{"skill",
          speciality.isEmpty() ? name : said::phrase("specialised", {{"skill", name}, {"speciality", speciality}})},
         {"rank", said::phrase(QString("rank.%1").arg(action.rank))}},
        hero, play);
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
    buyTalent(action.modifier ? Talent{cleanName(action.name), cleanName(action.circumstance), *action.modifier}
                              : listedTalent(lists.row("talents", action.name), lists),
              hero, play);
    tellPurchase("talent.added", {{"talent", said::quote(hero.talents.constLast().name)}}, hero, play);
}

void removeTalent(const ForTalent &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    require(hero.talents.removeIf([&](const Talent &each) { return sameWords(each.name, action.name); }) > 0,
            Text::tr("This character has no talent “%1”.").arg(excerpt(action.name)));
    pay(-play.house()[house::talentCost], hero, play);
    tellPurchase("talent.removed", {{"talent", said::quote(cleanName(action.name))}}, hero, play);
}

void buyPart(const PackagePart &part, Hero &hero, Play &play) {
    const auto &[name, speciality, amount] = part;
    const HouseLists lists = listsOf(play.table);
    if (const std::optional<HouseRow> trait = lists.find("traits", name))
        return buyTrait(trait->id, hero.traits[trait->id] + amount, hero, play);
    if (const std::optional<HouseRow> skill = lists.find("skills", name))
        return buySkill(*skill, cleanName(speciality), std::max(amount, hero.rankIn(skill->id, speciality)), hero,
                        play);
    const std::optional<HouseRow> listed = lists.find("talents", name);
    if (!listed)
        throw Refusal(Text::tr("The package names “%1”, which is no trait, skill or talent.").arg(name));
    if (const Talent talent = listedTalent(*listed, lists); !hasTalent(hero, talent.name))
        buyTalent(talent, hero, play);
}

struct TakePackage {
    Ref character;
    QString package;
    GLOVEBOX_FIELDS(character, package)
};

void takePackage(const TakePackage &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const HouseRow package = lists.row("packages", action.package);
    require(!hero.packages.contains(package.id), Text::tr("This character has that package already."));
    for (const PackagePart &part : partsOf(package))
        buyPart(part, hero, play);
    hero.packages.append(package.id);
    tellPurchase("package.taken", {{"package", lists.said("packages", package.id)}}, hero, play);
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
    const int before = health ? hero.hitPoints() : std::exchange(hero.points, action.to);
    if (health)
        hero.damage = hero.mostHitPoints() - action.to;
    else
        hero.earned = std::clamp(hero.earned + action.to - before, 0, largestNumber);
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

QList<PackagePart> partsOf(const HouseRow &package) {
    static const QRegularExpression form(R"(^\s*(.*?)\s*(?:\((.*)\))?\s*\+?(\d{1,2})?\s*$)");
    QList<PackagePart> parts;
    for (const QString &text : package.cells["contents"].split(QRegularExpression("[,;]"))) {
        const QRegularExpressionMatch read = form.match(text);
        if (!text.trimmed().isEmpty())
            parts.append({read.captured(1), read.captured(2).simplified(), std::max(1, read.captured(3).toInt())});
    }
    return parts;
}

int Hero::rankIn(const QString &skill, const QString &speciality) const {
    const Training *known = findIf(
        skills, [&](const Training &each) { return each.skill == skill && sameWords(each.speciality, speciality); });
    return known != nullptr ? known->rank : 0;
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

void Rules::limitToFullSheet(const Hero &hero, const State & /*state*/, Play &play) {
    const HouseRules rules = play.house();
    const HouseLists lists = listsOf(play.table);
    int spent = static_cast<int>(hero.talents.size()) * rules[house::talentCost];
    for (const int value : hero.traits) {
        limitTrait(value, hero, play);
        spent += (value - rules[house::traitStart]) * rules[house::traitCost];
    }
    for (const Training &training : hero.skills) {
        lists.row("skills", training.skill);
        spent += rankCost(training.rank, rules);
    }
    for (const QString &weapon : hero.weapons)
        lists.row("weapons", weapon);
    lists.row("armour", hero.armour);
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
    actions.add("take-package", takePackage);
    actions.add("equip", equip);
    actions.add("award", award);
    actions.add("correct", correct);
}

} // namespace glovebox::gears
