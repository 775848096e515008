#include "core/games/quickshock/rules.h"
#include "tests/support/random_player.h"

namespace glovebox::test {
namespace {

using namespace quickshock;
using Choices = QList<QJsonObject>;

/// Random picks from one position.
struct Picks {
    const Table &table;
    State state;
    QRandomGenerator &random;

    Picks(const Position &position, QRandomGenerator &generator)
        : table(position.table()), state(json::as<State>(position.state().save(), "state")), random(generator) {}

    QString row(const char *list) const { return anyOf(listsOf(table).rows(list), random).id; }
    int someone() const { return anyOf(state.characters, random).id; }
    QJsonObject spender() const { return {{"character", someone()}, {"spend", random.bounded(3)}}; }
    QJsonObject fightOf(const QJsonArray &characters) const {
        return {{"do", "start-fight"},
                {"foe", row("foes")},
                {"objective", anyOf(keysOf(Objective()), random)},
                {"characters", characters},
                {"waive", random.bounded(2) == 0}};
    }
};

Choices creationSteps(const Picks &pick) {
    const Investigator *draft =
        findIf(pick.state.characters, [](const Investigator &each) { return each.isUnfinished(); });
    if (draft == nullptr)
        return {{{"do", "new-character"},
                 {"player", anyOf(pick.table.seats, pick.random).id},
                 {"name", QString("Sleuth %1").arg(pick.random.generate())}}};
    const QString ability = pick.row("generals");
    const int left = HouseRules(pick.table.houseRules)[house::generalPoints] - draft->ratingPoints();
    Choices steps{{{"do", "finish-character"}}};
    if (left > 0)
        steps.append(
            {{"do", "set-rating"}, {"ability", ability}, {"to", draft->ratings[ability] + std::min(left, 11)}});
    if (pick.random.bounded(4) == 0)
        steps.prepend(QJsonObject{{"do", "spread-points"}});
    steps += Choices{{{"do", "toggle-package"}, {"package", pick.row("packages")}}, {{"do", "discard-draft"}}};
    for (QJsonObject &step : steps)
        step["character"] = draft->id;
    return steps;
}

Choices recruit(const Picks &pick) {
    // A long campaign that only ever replaced its fallen would fill the list of characters.
    if (constexpr int enough = 20; pick.state.characters.size() < enough)
        return creationSteps(pick);
    const Investigator hero = anyOf(pick.state.characters, pick.random);
    return Choices{{{"do", "discard-card"}, {"character", hero.id}, {"card", hero.hand.value(0)}},
                   {{"do", "unretire"}, {"character", hero.id}},
                   {{"do", "discard-draft"}, {"character", hero.id}}};
}

Choices fightSteps(const Fight &fight, const Picks &pick) {
    Choices steps;
    if (pick.random.bounded(2) == 0)
        steps.append({{"do", "declare"},
                      {"character", anyOf(fight.fighters, pick.random).character},
                      {"spend", pick.random.bounded(6)}});
    steps.append(QJsonObject{{"do", "fight-roll"}});
    for (const Fighter &fighter : fight.fighters)
        steps += Choices{
            {{"do", "take-benefit"}, {"character", fighter.character}},
            {{"do", "pay-toll"}, {"character", fighter.character}, {"from", QJsonObject{{"health", fight.toll}}}},
            {{"do", "refuse-toll"}, {"character", fighter.character}}};
    return steps + Choices{{{"do", "end-scene"}}};
}

Choices waysForward(const Position &position, QRandomGenerator &random) {
    const Picks pick(position, random);
    if (const Fight *fight =
            findIf(pick.state.fights, [&](const Fight &each) { return each.scene == pick.table.currentScene; }))
        return fightSteps(*fight, pick);
    QJsonArray ready;
    for (const Investigator &hero : pick.state.characters)
        if (hero.status == Status::Ready)
            ready.append(hero.id);
    Choices ways = ready.size() < 2 && random.bounded(4) != 0 ? recruit(pick) : Choices();
    for (const Scene &parked : pick.table.scenes)
        ways.append({{"do", "resume"}, {"scene", parked.number}});
    if (random.bounded(3) == 0)
        ways.append(pick.fightOf(ready));
    return ways + Choices{{{"do", "begin-scenario"}, {"title", "A case"}},
                          {{"do", "start-scene"}},
                          {{"do", "end-scene"}},
                          {{"do", "start-evening"}}};
}

QJsonObject anyAction(const Position &position, QRandomGenerator &random) {
    const Picks pick(position, random);
    const QString words = QString("words %1").arg(random.bounded(1000));
    const Investigator hero = anyOf(pick.state.characters, random);
    const QString known = anyOf(abilitiesOf(hero, listsOf(pick.table)), random);
    const Choices personal{
        {{"do", "describe"}, {"name", words}},
        {{"do", "retire"}},
        {{"do", "unretire"}},
        {{"do", "toggle-package"}, {"package", pick.row("packages")}},
        {{"do", "set-rating"}, {"ability", pick.row("generals")}, {"to", random.bounded(-1, 9)}},
        {{"do", "spread-points"}},
        {{"do", "learn"}, {"ability", pick.row("abilities")}},
        {{"do", "correct"},
         {"what", anyOf(QStringList{"pushes", "improvement", "fighting"}, random)},
         {"to", random.bounded(-1, 5)}},
        {{"do", "reveal-clue"}, {"clue", random.bounded(3)}},
        {{"do", "push"}, {"ability", known}, {"text", words}},
        {{"do", "test"}, {"ability", pick.row("generals")}, {"spend", random.bounded(-1, 3)}},
        {{"do", "test"}, {"ability", pick.row("generals")}, {"followers", QJsonArray{pick.someone()}}},
        {{"do", "test"}, {"ability", pick.row("generals")}, {"helper", pick.spender()}},
        {{"do", "deal-card"}, {"card", pick.row("cards")}},
        {{"do", "discard-card"}, {"card", anyOf(hero.hand, random)}},
        {{"do", "declare"}, {"spend", random.bounded(8)}},
        {{"do", "fight-roll"}},
        {{"do", "take-benefit"}, {"refill", pick.row("generals")}},
    };
    const Choices general{
        {{"do", "choose-setting"}, {"setting", anyOf(keysOf(Setting()), random)}},
        {{"do", "end-scenario"}},
        {{"do", "rename-scenario"}, {"title", words}},
        {{"do", "write-clue"}, {"ability", known}, {"text", words}},
        {{"do", "write-clue"}, {"clue", 1}, {"ability", pick.row("abilities")}, {"text", words}},
        {{"do", "drop-clue"}, {"clue", random.bounded(3)}},
        {{"do", "face-hazard"},
         {"hazard", pick.row("hazards")},
         {"characters", QJsonArray{pick.spender(), pick.spender()}}},
        pick.fightOf({hero.id}),
        {{"do", "set-house-row"},
         {"list", anyOf(QStringList{"foes", "hazards", "cards", "packages"}, random)},
         {"name", words}},
    };
    return random.bounded(3) != 0 ? anyOf(personal, random) | QJsonObject{{"character", hero.id}}
                                  : anyOf(general, random);
}

} // namespace

RandomPlayer quickshockPlayer() {
    return {waysForward, anyAction};
}

} // namespace glovebox::test
