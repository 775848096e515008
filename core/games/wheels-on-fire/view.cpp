// Drivers and runs as the screens and the printer show them.

#include "core/games/wheels-on-fire/rules.h"

#include <QLocale>

namespace glovebox::wheels {
namespace {

QString word(const QString &key) {
    return Narrator(wording()).plain(key);
}

QString dollars(int amount) {
    return Text::tr("$%L1").arg(amount);
}

QJsonArray catalogue(const QStringList &keys, bool explained = true) {
    QJsonArray entries;
    for (const QString &key : keys)
        entries.append(
            QJsonObject{{"id", key}, {"name", word(key)}, {"about", explained ? word(key + ".about") : QString()}});
    return entries;
}

QJsonArray featureCatalogue() {
    QJsonArray entries;
    for (const QJsonValue entry : catalogue(keysOf(Feature{})))
        entries.append(entry.toObject() | QJsonObject{{"needsPart", needsPart(static_cast<Feature>(entries.size()))}});
    return entries;
}

QJsonArray ratingRows(const Body &body, bool ofVehicle, const HouseLists &lists) {
    QJsonArray rows;
    for (const Rating &rating : body.ratings) {
        const QString id = (ofVehicle ? keysOf(Part{}) : keysOf(Ability{})).at(rows.size());
        rows.append(json::write(rating) | QJsonObject{{"id", id},
                                                      {"name", ofVehicle ? word(id) : lists.name("abilities", id)},
                                                      {"about", word(id + ".about")},
                                                      {"dice", rating.dice()}});
    }
    return rows;
}

QString bonusName(const Bonus &bonus) {
    const QString detail = bonus.part ? word(keyOf(*bonus.part)) : bonus.terrain;
    return detail.isEmpty() ? word(keyOf(bonus.feature)) : Text::tr("%1 (%2)").arg(word(keyOf(bonus.feature)), detail);
}

QJsonArray attackRows(const Driver &driver) {
    QJsonArray rows;
    for (const Mount &mount : driver.mounts + QList<Mount>{{Weapon::Signature}, {Weapon::Ram}}) {
        const WeaponFacts facts = factsOf(mount.weapon);
        const QString id = keyOf(mount.weapon);
        rows.append(json::write(mount) | QJsonObject{{"id", id},
                                                     {"name", word(id)},
                                                     {"about", word(id + ".about")},
                                                     {"usesAmmo", facts.usesAmmo},
                                                     {"isTrap", facts.isTrap()},
                                                     {"fires", mount.weapon != Weapon::Spar}});
    }
    return rows;
}

QJsonObject driverView(const Driver &driver, const Table &table, const HouseLists &lists) {
    const HouseRules rules(table.houseRules);
    QJsonArray bonuses;
    for (const Bonus &bonus : driver.bonuses)
        bonuses.append(json::write(bonus) | QJsonObject{{"id", bonuses.size()}, {"name", bonusName(bonus)}});
    const QString trouble = breakdown(driver, rules);
    return json::write(driver) | badge(driver, table) |
           QJsonObject{{"car", driver.details["vehicle"]},
                       {"abilities", ratingRows(driver.body, false, lists)},
                       {"parts", ratingRows(driver.vehicle, true, lists)},
                       {"attacks", attackRows(driver)},
                       {"bonuses", bonuses},
                       {"dollars", dollars(driver.money)},
                       {"fuel", fuelLeft(driver, rules)},
                       {"endlessFuel", driver.has(Feature::PowerPlant)},
                       {"trouble", trouble.isEmpty()
                                       ? QString()
                                       : Narrator(wording()).plain(trouble, {{"who", displayName(driver, table)}})},
                       {"left", QJsonObject{{"abilities", abilityPoints - driver.body.points(false)},
                                            {"skills", skillPoints - driver.skillPoints()},
                                            {"picks", startingPicks - driver.picks()},
                                            {"parts", vehicleDice - driver.vehicle.points(true)},
                                            {"weapons", driver.weaponRoom() - driver.weaponCount()},
                                            {"features", 1 - driver.bonuses.size()}}}};
}

QJsonObject runView(const Run &run) {
    QJsonArray entrants;
    for (const Entrant &entrant : run.entrants)
        entrants.append(json::write(entrant) | QJsonObject{{"id", entrant.driver},
                                                           {"running", entrant.isRunning()},
                                                           {"needed", run.needed(entrant)},
                                                           {"difficulty", run.difficulty(entrant)},
                                                           {"tailing", run.isOnQuarrysLeg(entrant) &&
                                                                           entrant.progress + 1 >= run.needed(entrant)},
                                                           {"distance", run.distance(entrant)}});
    return json::write(run) |
           QJsonObject{
               {"entrants", entrants}, {"over", run.isOver()}, {"lead", run.lead()}, {"escapingLead", escapingLead}};
}

QJsonObject harmView(const Harm &harm, const State &state, const HouseLists &lists) {
    const Driver &target = characterIn(state.characters, {harm.target});
    const Body &body = harm.toVehicle ? target.vehicle : target.body;
    const int index = std::max(0, body.locate(std::max(1, harm.location)));
    Rating after = body.ratings[index];
    after.wound(harm.wound, false);
    return json::write(harm) |
           QJsonObject{{"lands", ratingRows(body, harm.toVehicle, lists).at(index)}, {"leaves", after.dice()}};
}

} // namespace

QJsonObject Rules::view(const State &state, const Table &table) {
    const HouseLists lists = listsOf(table);
    QJsonArray characters;
    for (const Driver &driver : state.characters)
        characters.append(driverView(driver, table, lists));
    const Run *run = findIf(state.runs, [&](const Run &each) { return each.scene == table.currentScene; });
    QJsonObject shown{{"characters", characters},
                      {"postCollapse", state.postCollapse},
                      {"gritty", state.gritty},
                      {"repairCost", QLocale().toString(HouseRules(table.houseRules)[house::repairCost])},
                      {"courses", json::write(state.courses)},
                      {"run", run != nullptr ? runView(*run) : QJsonValue()},
                      {"harm", state.harms.isEmpty() ? QJsonValue() : harmView(state.harms.first(), state, lists)},
                      {"weapons", catalogue(keysOf(Weapon{}).mid(0, mountedWeapons))},
                      {"features", featureCatalogue()},
                      {"powers", catalogue(keysOf(Power{}), false)}};
    if (!state.harms.isEmpty())
        shown["chapter"] = "damage";
    else if (run == nullptr)
        shown["chapter"] = "tasks";
    else
        shown["chapter"] = run->quarry != 0 ? "chases" : "races";
    for (const char *list : {"skills", "difficulties", "threats"})
        shown[list] = lists.view(list);
    return shown;
}

Sheet Rules::sheet(const Driver &driver, bool blank, const Table &table) {
    const HouseLists lists = listsOf(table);
    const auto number = [blank](int value) { return blank ? QString() : QString::number(value); };
    const auto rated = [&](const Body &body, bool ofVehicle) {
        QList<Sheet::Row> rows;
        for (const QJsonValue row : ratingRows(body, ofVehicle, lists)) {
            const QString dice = number(row["dice"].toInt());
            rows.append({row["name"].toString(), row["dice"] == row["rank"]
                                                     ? dice
                                                     : Text::tr("%1 of %2").arg(dice, number(row["rank"].toInt()))});
        }
        return rows;
    };
    const auto details = [&](const QStringList &keys) {
        QList<Sheet::Row> rows;
        for (const QString &key : keys)
            rows.append({word("detail." + key), driver.details[key]});
        return rows;
    };
    QList<Sheet::Row> skills;
    for (const HouseRow &skill : lists.rows("skills"))
        if (blank || driver.skills[skill.id] > 0)
            skills.append({{}, lists.name("skills", skill.id) + ' ' + number(driver.skills[skill.id])});
    QList<Sheet::Row> perks{{word("money"), blank ? QString() : dollars(driver.money)}};
    for (const Quality &quality : driver.qualities)
        perks.append({quality.major ? Text::tr("Major Quality") : Text::tr("Minor Quality"), quality.name});
    for (const Power power : driver.powers)
        perks.append({Text::tr("Psionic power"), word(keyOf(power))});
    QList<Sheet::Row> fittings;
    for (const Mount &mount : driver.mounts)
        fittings.append({factsOf(mount.weapon).usesAmmo ? Text::tr("%n shot(s)", nullptr, mount.ammo) : QString(),
                         word(keyOf(mount.weapon))});
    for (const Bonus &bonus : driver.bonuses)
        fittings.append({Text::tr("Bonus feature"), bonusName(bonus)});

    return {.name = {},
            .subtitle = {},
            .emblem = "car",
            .bands = {
                {{Text::tr("Abilities"), {}, rated(driver.body, false)},
                 {Text::tr("Skills"), {}, skills},
                 {word("glory"), number(driver.glory), perks}},
                {{Text::tr("Vehicle"), {}, rated(driver.vehicle, true)},
                 {Text::tr("Weapons and features"), {}, fittings},
                 {Text::tr("Style"), {}, details({"vehicle", "concept", "signature", "decal", "horn", "catchphrase"})}},
                {{Text::tr("Who they are"), {}, details({"born", "before", "involved"})},
                 {Text::tr("What they are like"), {}, details({"looks", "strangest", "notes"})}}}};
}

} // namespace glovebox::wheels
