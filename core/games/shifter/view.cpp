// The mission and its Shifters as the screens and the printer show them.

#include "core/games/shifter/rules.h"

namespace glovebox::shifter {
namespace {

QString conditionOf(const Shifter &shifter) {
    if (shifter.isDeleted())
        return Text::tr("Deleted");
    return shifter.isGhost() ? Text::tr("Ghost") : QString();
}

QString presenceOf(const Whereabouts &where) {
    if (where.punchedOut)
        return Text::tr("Punched out");
    if (where.hostedIn != 0)
        return where.host.isEmpty() ? Text::tr("Between hosts") : Text::tr("Hosted in %1").arg(where.host);
    return where.isSpliced() ? Text::tr("Spliced in") : Text::tr("At Nexus");
}

QJsonObject keyed(const QString &key) {
    return {{"id", key}, {"name", worded(key)}};
}

QJsonObject described(const QString &key) {
    return keyed(key) | QJsonObject{{"about", worded(key + ".about")}};
}

QJsonArray abilityRows(const Shifter &shifter) {
    QJsonArray rows;
    for (const QString &key : keysOf(Ability())) {
        const auto ability = static_cast<Ability>(rows.size());
        rows.append(described(key) | QJsonObject{{"level", shifter.shifting.value(key)},
                                                 {"skilled", ability != Ability::Scrolling},
                                                 {"difficulty", usualDifficulty(ability)},
                                                 {"usable", canUse(shifter, ability)}});
    }
    return rows;
}

QJsonObject shifterView(const Shifter &shifter, const Mission &mission, const Table &table, const HouseLists &lists) {
    QJsonArray skills;
    for (const Skill &skill : shifter.skills)
        skills.append(json::write(skill) |
                      QJsonObject{{"id", skill.name}, {"familyName", lists.name("families", skill.family)}});
    const Whereabouts where = mission.where(shifter.id);
    return json::write(shifter) | badge(shifter, table) |
           QJsonObject{{"abilities", abilityRows(shifter)},
                       {"skills", skills},
                       {"points", HouseRules(table.houseRules)[house::skillPoints] - shifter.pointsSpent()},
                       {"specialityName",
                        shifter.speciality.isEmpty() ? QString() : lists.name("families", shifter.speciality)},
                       {"shiftboxName", shifter.shiftbox ? worded(keyOf(*shifter.shiftbox)) : QString()},
                       {"deleted", shifter.isDeleted()},
                       {"condition", conditionOf(shifter)},
                       {"where", json::write(where)},
                       {"variant", where.variant()},
                       {"presence", presenceOf(where)},
                       {"lockedOut", mission.isLockedOut(shifter.id)}};
}

QJsonObject handView(const Hand &hand, const HouseLists &lists) {
    const Scoring scoring{lists.rows("card-values"), hand.modifier, hand.computer};
    QJsonArray cards;
    for (const int card : hand.cards) {
        const int result = scoring.result(card);
        const QString verdict = verdictOf(result, hand.aim, hand.stability);
        const int loss = hand.aim.ability ? stabilityLoss(result) : 0;
        const QJsonObject phrase = cardSaid(card);
        cards.append(
            QJsonObject{{"id", hand.number * cardsInDeck + card},
                        {"name", cardName(card)},
                        {"spoken", Narrator(wording()).plain(phrase["key"].toString(), phrase["args"].toObject())},
                        {"rank", rankOf(card)},
                        {"suit", suitOf(card)},
                        {"black", isBlack(card)},
                        {"worth", scoring.worth(card)},
                        {"result", result},
                        {"verdict", verdict},
                        {"outcome", loss > 0 && verdict == "success" ? Text::tr("%1 Stability").arg(numberText(-loss))
                                                                     : worded(verdict)},
                        {"kept", hand.kept == card}});
    }
    return {{"number", hand.number},
            {"character", hand.character},
            {"what", hand.aim.ability ? worded(keyOf(*hand.aim.ability)) : hand.aim.name},
            {"cards", cards},
            {"open", !hand.kept},
            {"best", cardName(scoring.best(hand.cards))}};
}

QJsonObject missionView(const Mission &mission) {
    QJsonArray variants;
    for (const Variant &variant : mission.variants)
        variants.append(json::write(variant) | QJsonObject{{"visits", mission.synchs.value(variant.spot())}});
    QJsonArray holes;
    for (const SynchHole &hole : mission.holes)
        holes.append(
            json::write(hole) |
            QJsonObject{
                {"id", hole.from * (mostVariants + 1) + hole.to},
                {"name",
                 Text::tr("%1 to %2").arg(mission.variant({hole.from}).name, mission.variant({hole.to}).name)}});
    return {{"name", mission.name},
            {"variants", variants},
            {"holes", holes},
            {"stack", json::write(mission.stack)},
            {"packed", stackPlacesUsed(mission)}};
}

} // namespace

QJsonObject Rules::view(const State &state, const Table &table) {
    const HouseLists lists = listsOf(table);
    const HouseRules rules(table.houseRules);
    QJsonArray characters;
    for (const Shifter &shifter : state.characters)
        characters.append(shifterView(shifter, state.mission, table, lists));
    QJsonArray shiftboxes;
    for (const QString &key : keysOf(Shiftbox()))
        shiftboxes.append(described(key));
    QJsonArray events;
    for (const QString &key : keysOf(Event()))
        events.append(keyed(key) | QJsonObject{{"loss", isLoss(static_cast<Event>(events.size()))}});
    QJsonArray spans;
    for (const char *key : {"seconds", "minutes", "tens-of-minutes"})
        spans.append(keyed(key) | QJsonObject{{"difficulty", usualDifficulty(Ability::Lashing) - spans.size()}});
    return {{"characters", characters},
            {"mission", missionView(state.mission) | QJsonObject{{"places", stackPlaces(state, table)}}},
            {"hand", state.hand ? QJsonValue(handView(*state.hand, lists)) : QJsonValue()},
            {"cardsLeft", state.deck.size()},
            {"blackLeft", static_cast<int>(std::ranges::count_if(state.deck, isBlack))},
            {"families", lists.view("families")},
            {"shiftboxes", shiftboxes},
            {"events", events},
            {"spans", spans},
            {"smallChange", rules[house::smallChange]},
            {"largeChange", rules[house::largeChange]},
            {"fullStability", fullStability},
            {"worstDifficulty", worstDifficulty},
            {"chapter", state.isChoosing() ? "tasks" : "abilities"}};
}

Sheet Rules::sheet(const Shifter &shifter, bool blank, const Table &table) {
    const HouseLists lists = listsOf(table);
    const auto number = [blank](int value) { return blank ? QString() : QString::number(value); };
    QList<Sheet::Row> shifting;
    for (const QString &key : skilledAbilities())
        shifting.append({worded(key), number(shifter.shifting.value(key))});
    QList<Sheet::Row> skills;
    for (const Skill &skill : shifter.skills)
        skills.append({lists.name("families", skill.family), skill.name + ' ' + number(skill.level)});
    return {.name = {},
            .subtitle = {},
            .bands = {{{Text::tr("Stability"),
                        number(shifter.stability),
                        {{Text::tr("Condition"), conditionOf(shifter)},
                         {Text::tr("Shiftbox"), shifter.shiftbox ? worded(keyOf(*shifter.shiftbox)) : QString()},
                         {Text::tr("Speciality"),
                          shifter.speciality.isEmpty() ? QString() : lists.name("families", shifter.speciality)}}},
                       {Text::tr("Who they are"),
                        {},
                        {{Text::tr("Natural variant"), shifter.details["variant"]},
                         {Text::tr("Concept"), shifter.details["concept"]},
                         {Text::tr("Looks"), shifter.details["looks"]}}}},
                      {{Text::tr("Shifting skills"), {}, shifting}, {Text::tr("Other skills"), {}, skills, 8}},
                      {{Text::tr("Notes"), {}, {{{}, shifter.details["notes"]}}, 4}}}};
}

} // namespace glovebox::shifter
