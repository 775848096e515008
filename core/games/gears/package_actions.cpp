// Packages: bundles of purchases, written like `agility 2, science (anatomy) 1, night-eyes`.

#include "core/games/gears/rules.h"

#include <QRegularExpression>

namespace glovebox::gears {
namespace {

struct Part {
    QString name;
    QString speciality;
    int amount = 1;
    QString list = {}; ///< Empty if no list has the name.
    HouseRow row = {};

    int rank() const { return std::min(amount, masterRank); }
};

QList<Part> partsOf(const HouseRow &package, const HouseLists &lists) {
    static const QRegularExpression form(R"(^\s*(.*?)\s*(?:\((.*)\))?\s*\+?(\d{1,2})?\s*$)");
    QList<Part> parts;
    for (const QString &text : package.cells["contents"].split(QRegularExpression("[,;]"))) {
        if (text.trimmed().isEmpty())
            continue;
        const QRegularExpressionMatch read = form.match(text);
        Part part{read.captured(1), read.captured(2).simplified(), std::max(1, read.captured(3).toInt())};
        for (const char *list : {"traits", "skills", "talents"}) {
            if (const std::optional<HouseRow> row = lists.find(list, part.name)) {
                part.list = list;
                part.row = *row;
                break;
            }
        }
        parts.append(part);
    }
    return parts;
}

/// Adds a skill or talent, unless the character has as much already.
void learn(const Part &part, Hero &hero, const HouseLists &lists) {
    if (part.list == "skills")
        hero.setRank(part.row.id, part.speciality, std::max(part.rank(), hero.rankIn(part.row.id, part.speciality)));
    else if (part.list == "talents" && !hero.hasTalent(lists.name("talents", part.row.id)))
        hero.talents.append(listedTalent(part.row, lists));
}

Hero withPackage(Hero hero, const HouseRow &package, const HouseLists &lists) {
    for (const Part &part : partsOf(package, lists)) {
        if (part.list == "traits")
            hero.traits[part.row.id] += part.amount;
        else
            learn(part, hero, lists);
    }
    hero.packages.append(package.id);
    return hero;
}

/// A skill that was raised past the package's rank stays, and so does whatever another package gives.
Hero withoutPackage(Hero hero, const HouseRow &package, const HouseLists &lists, const HouseRules &rules) {
    const Hero before = hero;
    for (const Part &part : partsOf(package, lists)) {
        if (part.list == "traits") {
            int &value = hero.traits[part.row.id];
            value = std::max(value - part.amount, std::min(value, rules[house::traitLowest]));
        } else if (part.list == "skills" && hero.rankIn(part.row.id, part.speciality) <= part.rank()) {
            hero.setRank(part.row.id, part.speciality, 0);
        } else if (part.list == "talents") {
            hero.talents.removeIf(
                [&](const Talent &each) { return sameWords(each.name, lists.name("talents", part.row.id)); });
        }
    }
    hero.packages.removeAll(package.id);
    for (const QString &other : std::as_const(hero.packages)) {
        for (Part part : partsOf(lists.row("packages", other), lists)) {
            // Nothing comes back that the player had given up.
            part.amount = std::min(part.amount, before.rankIn(part.row.id, part.speciality));
            if (part.list == "skills" || before.hasTalent(lists.name("talents", part.row.id)))
                learn(part, hero, lists);
        }
    }
    return hero;
}

struct ForPackage {
    Ref character;
    QString package;
    GLOVEBOX_FIELDS(character, package)
};

void takePackage(const ForPackage &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const HouseRow package = lists.row("packages", action.package);
    require(!hero.packages.contains(package.id), Text::tr("This character has that package already."));
    for (const Part &part : partsOf(package, lists)) {
        require(!part.list.isEmpty(),
                Text::tr("The package names “%1”, which is no trait, skill or talent.").arg(part.name));
        if (part.list == "skills") {
            requireWithin(part.amount, 0, masterRank, Text::tr("A rank"));
            requireSpeciality(part.row, part.speciality, hero);
        }
    }
    buy(withPackage(hero, package, lists), hero, "package.taken", {{"package", lists.said("packages", package.id)}},
        play);
}

void dropPackage(const ForPackage &action, State &state, Play &play) {
    Hero &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const HouseRow package = lists.row("packages", action.package);
    require(hero.packages.contains(package.id), Text::tr("This character doesn't have that package."));
    buy(withoutPackage(hero, package, lists, play.house()), hero, "package.dropped",
        {{"package", lists.said("packages", package.id)}}, play);
}

} // namespace

QString packageInWords(const HouseRow &package, const HouseLists &lists) {
    QStringList words;
    for (const Part &part : partsOf(package, lists)) {
        const QString name = lists.name(part.list, part.row.id);
        if (part.list == "traits")
            words.append(QString("%1 +%2").arg(name, QString::number(part.amount)));
        else if (part.list == "skills")
            words.append(Text::tr("%1 %2").arg(rankName(part.rank()), name));
        else if (part.list == "talents")
            words.append(name);
    }
    return words.join(", ");
}

int packagePrice(const HouseRow &package, const Hero &hero, const Table &table) {
    const HouseRules rules(table.houseRules);
    return worth(withPackage(hero, package, listsOf(table)), rules) - worth(hero, rules);
}

void addPackageActions(Actions &actions) {
    actions.add("take-package", takePackage);
    actions.add("drop-package", dropPackage);
}

} // namespace glovebox::gears
