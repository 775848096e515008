// A character as the screens and the printer show them.

#include "core/games/gears/rules.h"

namespace glovebox::gears {
namespace {

/// Every skill on the list, with a row for each specialisation taken.
QJsonArray skillRows(const Hero &hero, const HouseLists &lists) {
    QJsonArray rows;
    for (const HouseRow &skill : lists.rows("skills")) {
        const QString kind = skill.cells["kind"];
        QList<Training> trainings = hero.skills;
        trainings.removeIf([&](const Training &each) { return each.skill != skill.id; });
        if (trainings.isEmpty() && kind != "group")
            trainings.append({skill.id, {}, 0});
        for (const Training &training : std::as_const(trainings)) {
            const QString name = lists.name("skills", skill.id);
            rows.append(
                json::write(training) |
                QJsonObject{
                    {"id", skill.id + '/' + training.speciality},
                    {"name", training.speciality.isEmpty() ? name : Text::tr("%1 (%2)").arg(name, training.speciality)},
                    {"traitName", lists.name("traits", skill.cells["trait"])},
                    {"rankName", rankName(training.rank)},
                    {"usable", training.rank > 0 || kind == "basic"},
                    {"mastery", hero.mastery(skill.cells["trait"], training.rank)}});
        }
    }
    return rows;
}

QJsonObject heroView(const Hero &hero, const Table &table, const HouseLists &lists) {
    QJsonArray traits;
    for (const HouseRow &trait : lists.rows("traits"))
        traits.append(QJsonObject{{"id", trait.id},
                                  {"trait", trait.id},
                                  {"name", lists.name("traits", trait.id)},
                                  {"mastery", hero.traits[trait.id]}});
    QJsonObject packagePrices;
    if (hero.isUnfinished() && !isExtra(hero, table))
        for (const HouseRow &package : lists.rows("packages"))
            if (!hero.packages.contains(package.id))
                packagePrices[package.id] = packagePrice(package, hero, table);
    return json::write(hero) | badge(hero, table) |
           QJsonObject{{"traits", traits},
                       {"points", pointsLeft(hero, HouseRules(table.houseRules))},
                       {"packagePrices", packagePrices},
                       {"skills", skillRows(hero, lists)},
                       {"hitPoints", hero.hitPoints()},
                       {"mostHitPoints", hero.mostHitPoints()},
                       {"armourName", lists.name("armour", hero.armour)}};
}

QJsonObject fightView(const Fight &fight, const State &state, const Table &table) {
    return json::write(fight) | QJsonObject{{"decided", isDecided(fight, state, table)}};
}

} // namespace

QJsonObject Rules::view(const State &state, const Table &table) {
    const HouseLists lists = listsOf(table);
    QJsonArray characters;
    for (const Hero &hero : state.characters)
        characters.append(heroView(hero, table, lists));
    const Fight *fight = findIf(state.fights, [&](const Fight &each) { return each.scene == table.currentScene; });
    QJsonObject shown{{"characters", characters},
                      {"fight", fight != nullptr ? fightView(*fight, state, table) : QJsonValue()}};
    shown["chapter"] = fight != nullptr ? "fights" : "tests";
    for (const char *list : {"skills", "difficulties", "weapons", "armour"})
        shown[list] = lists.view(list);
    QJsonArray talents;
    for (const HouseRow &row : lists.rows("talents"))
        talents.append(QJsonObject{{"id", row.id},
                                   {"name", lists.name("talents", row.id)},
                                   {"circumstance", lists.text("talents", row, "circumstance")},
                                   {"modifier", row.number("modifier")}});
    shown["talents"] = talents;
    QJsonArray packages;
    for (const HouseRow &row : lists.rows("packages"))
        packages.append(QJsonObject{
            {"id", row.id}, {"name", lists.name("packages", row.id)}, {"about", packageInWords(row, lists)}});
    shown["packages"] = packages;
    const HouseRules rules(table.houseRules);
    shown["prices"] = QJsonObject{
        {"trait", rules[house::traitCost]},
        {"ranks", QJsonArray{rules[house::noviceCost], rules[house::journeymanCost], rules[house::masterCost]}},
        {"talent", rules[house::talentCost]}};
    return shown;
}

Sheet Rules::sheet(const Hero &hero, bool blank, const Table &table) {
    const HouseLists lists = listsOf(table);
    const auto number = [blank](int value) { return blank ? QString() : QString::number(value); };
    QList<Sheet::Row> traits;
    for (const HouseRow &trait : lists.rows("traits"))
        traits.append({lists.name("traits", trait.id), number(hero.traits[trait.id])});
    QList<Sheet::Row> skills;
    for (const QJsonValue row : skillRows(hero, lists))
        if (row["rank"].toInt() > 0)
            skills.append(
                {{},
                 Text::tr("%1: %2, Mastery %3")
                     .arg(row["name"].toString(), row["rankName"].toString(), number(row["mastery"].toInt()))});
    QList<Sheet::Row> talents;
    for (const Talent &talent : hero.talents)
        talents.append({talent.circumstance, QString("%1 (%2)").arg(talent.name, number(talent.modifier))});
    QList<Sheet::Row> gear{{Text::tr("Armour"), blank ? QString() : lists.name("armour", hero.armour)}};
    for (const QString &weapon : blank ? QStringList() : hero.weapons)
        gear.append({{},
                     lists.name("weapons", weapon) + ", " +
                         lists.find("weapons", weapon).value_or(HouseRow()).cells.value("damage")});
    gear.append({Text::tr("Other gear"), hero.details["gear"]});

    return {.name = {},
            .subtitle = {},
            .bands = {{{Text::tr("Traits"), {}, traits}, {Text::tr("Skills"), {}, skills, 10}},
                      {{Text::tr("Talents"), {}, talents, 4},
                       {Text::tr("Hit points"),
                        blank ? QString() : QString("%1/%2").arg(hero.hitPoints()).arg(hero.mostHitPoints()), gear, 4}},
                      {{Text::tr("Who they are"),
                        {},
                        {{Text::tr("Concept"), hero.details["concept"]}, {Text::tr("Looks"), hero.details["looks"]}}},
                       {Text::tr("Points to spend"),
                        number(pointsLeft(hero, HouseRules(table.houseRules))),
                        {{Text::tr("Notes"), hero.details["notes"]}}}}}};
}

} // namespace glovebox::gears
