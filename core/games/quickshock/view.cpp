// The game as the screens and the printer show it.

#include "core/games/quickshock/rules.h"

namespace glovebox::quickshock {
namespace {

QString word(const QString &key) {
    return Narrator(wording()).plain(key);
}

QStringList namesIn(const QString &list, const QStringList &ids, const HouseLists &lists) {
    QStringList names;
    for (const QString &id : ids)
        names.append(lists.name(list, id));
    return names;
}

QJsonObject cardView(const QString &id, const HouseLists &lists) {
    const HouseRow card =
        lists.find("cards", id)
            .value_or(HouseRow{id, {{"kind", "injury"}, {"flags", "ordinary-card"}, {"effect", ""}, {"way-out", ""}}});
    const QStringList modified = namesIn("generals", modifiedBy(card, lists), lists);
    const bool modifies = card.number("modifier") != 0 && !modified.isEmpty();
    return {{"card", id},
            {"name", lists.name("cards", id)},
            {"kind", card.cells["kind"]},
            {"kindName", word(card.cells["kind"])},
            {"flags", card.cells["flags"] == "ordinary-card" ? QString() : word(card.cells["flags"])},
            {"effect", lists.text("cards", card, "effect")},
            {"wayOut", lists.text("cards", card, "way-out")},
            {"modifies", modifies ? Text::tr("%1 to %2")
                                        .arg(QString::asprintf("%+d", card.number("modifier")).replace(u'-', u'−'),
                                             modified.join(", "))
                                  : QString()}};
}

QString warningFor(int injuries, int shocks, int limit) {
    if (injuries >= limit - 1)
        return shocks >= limit - 1 ? Text::tr("One more Injury or Shock would be the last.")
                                   : Text::tr("One more Injury would be the last.");
    return shocks >= limit - 1 ? Text::tr("One more Shock would be the last.") : QString();
}

QJsonObject heroView(const Investigator &hero, const Table &table, const HouseLists &lists) {
    QJsonArray generals;
    for (const HouseRow &row : lists.rows("generals"))
        generals.append(QJsonObject{{"id", row.id},
                                    {"name", lists.name("generals", row.id)},
                                    {"about", word("generals." + row.id + ".about")},
                                    {"rating", hero.ratings[row.id]},
                                    {"pool", hero.pool(row.id)},
                                    {"modifier", handModifier(hero, row.id, lists)},
                                    {"paysTolls", paysTolls(row.id)}});
    QJsonArray abilities;
    for (const QString &id : abilitiesOf(hero, lists))
        abilities.append(QJsonObject{{"id", id}, {"name", lists.name("abilities", id)}});
    QJsonArray hand;
    for (const QString &card : hero.hand)
        hand.append(cardView(card, lists) | QJsonObject{{"id", hand.size()}});
    const HouseRules rules(table.houseRules);
    const int injuries = cardsHeld(hero, "injury", lists);
    const int shocks = cardsHeld(hero, "shock", lists);
    return json::write(hero) | badge(hero, table) |
           QJsonObject{
               {"generals", generals},
               {"abilities", abilities},
               {"hand", hand},
               {"injuries", injuries},
               {"shocks", shocks},
               {"warning", hero.status == Status::Ready ? warningFor(injuries, shocks, cardLimit(rules)) : QString()},
               {"pointsLeft", rules[house::generalPoints] - hero.ratingPoints()},
               {"packagesLeft", rules[house::packageCount] - hero.packages.size()}};
}

QJsonObject fightView(const Fight &fight, const State &state, const HouseLists &lists) {
    QJsonArray fighters;
    QList<int> needed;
    for (const Fighter &fighter : fight.fighters) {
        const int modifier = fightModifier(fighter, fight, state, lists);
        const int face = fight.difficulty - fighter.spend - modifier;
        if (fighter.die == 0)
            needed.append(face);
        fighters.append(
            json::write(fighter) |
            QJsonObject{{"id", fighter.character},
                        {"modifier", modifier},
                        {"needed", face},
                        {"chance", chanceToRoll(face)},
                        {"margin", std::min(fight.margin(fighter), bestMargin)},
                        {"cardName", fighter.card.isEmpty() ? QString() : lists.name("cards", fighter.card)}});
    }
    const Fighter *next = fight.next();
    return json::write(fight) | QJsonObject{{"fighters", fighters},
                                            {"foeName", lists.name("foes", fight.foe)},
                                            {"objectiveName", word("objective." + keyOf(fight.objective))},
                                            {"minorName", lists.name("cards", fight.minor)},
                                            {"majorName", lists.name("cards", fight.major)},
                                            {"total", fight.total()},
                                            {"chance", chanceToWin(fight.total(), needed)},
                                            {"declaring", !fight.hasRolls()},
                                            {"won", fight.hasRolls() && next == nullptr && fight.total() >= 0},
                                            {"next", next != nullptr ? next->character : 0}};
}

QJsonArray clueRows(bool hidden, const State &state, const HouseLists &lists) {
    QJsonArray rows;
    // Actions go by a clue's place among the hidden ones. The number on screen stays when another is revealed.
    int number = 0;
    for (const Clue &clue : state.clues) {
        ++number;
        if ((clue.finder == 0) == hidden)
            rows.append(json::write(clue) | QJsonObject{{"place", rows.size() + 1},
                                                        {"number", number},
                                                        {"text", clue.words()},
                                                        {"abilityName", lists.name("abilities", clue.ability)}});
    }
    return rows;
}

QJsonArray choices(const QStringList &keys, const QString &prefix) {
    QJsonArray all;
    for (const QString &key : keys)
        all.append(QJsonObject{{"id", key}, {"name", word(prefix + key)}});
    return all;
}

/// Each row of a list with an `about`, which `describe` writes.
template <class Describe> QJsonArray described(const QString &list, const HouseLists &lists, Describe describe) {
    QJsonArray all;
    for (const HouseRow &row : lists.rows(list))
        all.append(json::write(row.cells) |
                   QJsonObject{{"id", row.id}, {"name", lists.name(list, row.id)}, {"about", describe(row)}});
    return all;
}

QJsonObject listsView(Setting setting, const HouseLists &lists) {
    const auto cardsOf = [&](const HouseRow &row) {
        return Text::tr("Minor: %1. Major: %2.")
            .arg(lists.name("cards", row.cells["minor"]), lists.name("cards", row.cells["major"]));
    };
    const auto profile = [&](const HouseRow &foe) {
        const HouseRow threat = lists.find(keyOf(setting), foe.cells["threat"]).value_or(HouseRow());
        return Text::tr("%1. The Difficulty is %2 to escape, %4 to kill and %3 for any other aim. Toll %5. %6")
            .arg(lists.name(keyOf(setting), threat.id), threat.cells["escape"], threat.cells["other"],
                 threat.cells["kill"], threat.cells["toll"], cardsOf(foe));
    };
    QJsonArray cards;
    for (const HouseRow &row : lists.rows("cards"))
        cards.append(QJsonObject{{"id", row.id},
                                 {"name", lists.name("cards", row.id)},
                                 {"kindName", word(row.cells["kind"])},
                                 {"effect", lists.text("cards", row, "effect")}});
    return {{"abilities", lists.view("abilities")},
            {"cards", cards},
            {"packages", described("packages", lists,
                                   [&](const HouseRow &row) {
                                       return namesIn("abilities", row.cells.values(), lists).join(", ");
                                   })},
            {"hazards", described("hazards", lists, cardsOf)},
            {"foes", described("foes", lists, profile)},
            {"objectives", choices(keysOf(Objective()), "objective.")},
            {"settings", choices(keysOf(setting), {})}};
}

} // namespace

QJsonObject Rules::view(const State &state, const Table &table) {
    const HouseLists lists = listsOf(table);
    const HouseRules rules(table.houseRules);
    QJsonArray characters;
    for (const Investigator &hero : state.characters)
        characters.append(heroView(hero, table, lists));
    const Fight *fight = findIf(state.fights, [&](const Fight &each) { return each.scene == table.currentScene; });
    return listsView(state.setting, lists) |
           QJsonObject{{"characters", characters},
                       {"fight", fight != nullptr ? fightView(*fight, state, lists) : QJsonValue()},
                       {"chapter", fight != nullptr ? "fights" : "investigation"},
                       {"scenario", state.scenario},
                       {"scenarios", state.scenarios},
                       {"setting", keyOf(state.setting)},
                       {"clues", clueRows(false, state, lists)},
                       {"hiddenClues", clueRows(true, state, lists)},
                       {"cardLimit", cardLimit(rules)},
                       {"occultAdventure", rules.isOn(house::occultAdventure)},
                       {"majorAtTwo", rules.isOn(house::majorAtTwo)},
                       {"abilityCost", rules[house::abilityCost]}};
}

Sheet Rules::sheet(const Investigator &hero, bool blank, const Table &table) {
    const HouseLists lists = listsOf(table);
    const auto unlessBlank = [blank](const QString &text) { return blank ? QString() : text; };
    QList<Sheet::Row> generals;
    for (const HouseRow &row : lists.rows("generals"))
        generals.append({lists.name("generals", row.id),
                         unlessBlank(Text::tr("%1 of %2").arg(hero.pool(row.id)).arg(hero.ratings[row.id]))});
    QList<Sheet::Row> abilities{{Text::tr("Packages"), namesIn("packages", hero.packages, lists).join(", ")}};
    for (const QString &name : namesIn("abilities", abilitiesOf(hero, lists), lists))
        abilities.append({{}, name});
    QList<Sheet::Row> cards;
    for (const QString &id : hero.hand) {
        const QJsonObject card = cardView(id, lists);
        QStringList parts;
        for (const char *key : {"kindName", "flags", "modifies", "effect", "wayOut"})
            parts.append(card[key].toString());
        parts.removeAll(QString());
        cards.append({card["name"].toString(), parts.join(" · ")});
    }
    return {.name = {},
            .subtitle = {},
            .bands = {{{Text::tr("General abilities"), {}, generals},
                       {Text::tr("Investigative abilities"), {}, abilities, 10}},
                      {{Text::tr("Injuries and Shocks"), {}, cards, 4}},
                      {{Text::tr("Pushes"),
                        unlessBlank(QString::number(hero.pushes)),
                        {{Text::tr("Concept"), hero.details["concept"]}, {Text::tr("Drive"), hero.details["drive"]}}},
                       {Text::tr("Improvement points"),
                        unlessBlank(QString::number(hero.improvement)),
                        {{Text::tr("Looks"), hero.details["looks"]}, {Text::tr("Notes"), hero.details["notes"]}}}}}};
}

} // namespace glovebox::quickshock
