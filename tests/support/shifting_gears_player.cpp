#include "core/games/shifting-gears/house.h"
#include "core/games/shifting-gears/state.h"
#include "core/model/lookup.h"
#include "tests/support/random_player.h"

namespace glovebox::test {
namespace {

using namespace shifting_gears;
using Actions = QList<QJsonObject>;

State stateOf(const Position &position) {
    return json::as<State>(position.state().save(), "state");
}

QJsonObject anyTrade(const Racer &racer, QRandomGenerator &random) {
    QJsonObject action = json::write(anyOf(allowedTrades(), random));
    action["do"] = "upgrade";
    action["stake"] = 1 + random.bounded(std::clamp(racer.victory, 1, 12));
    return action;
}

Actions makeRacer(const Seat &seat, const State &state, QRandomGenerator &random) {
    const QString words = QString("R%1").arg(random.generate());
    const Racer *draft =
        findIf(state.racers, [&](const Racer &each) { return each.seat == seat.id && each.isUnfinished(); });
    if (draft == nullptr)
        return {{{"do", "new-racer"}, {"player", seat.id}, {"name", words}}};
    const int id = draft->id;
    const QJsonObject discard{{"do", "discard-draft"}, {"racer", id}};
    if (draft->attributes.total() != attributeDice) {
        const int racing = random.bounded(1, 12);
        const int responsibility = random.bounded(1, attributeDice - racing);
        return {{{"do", "set-attributes"},
                 {"racer", id},
                 {"racing", racing},
                 {"responsibility", responsibility},
                 {"relationships", attributeDice - racing - responsibility}},
                discard};
    }
    Actions ways{{{"do", "finish-racer"}, {"racer", id}}, {{"do", "roll-resources"}, {"racer", id}}};
    for (const Skill &skill : draft->skills)
        if (!skill.objections.isEmpty())
            ways.append({{"do", "rewrite-skill"}, {"racer", id}, {"skill", skill.id}, {"text", words}});
    for (const QString &attribute : QStringList{anyOf(keysOf(Attribute{}), random)} + keysOf(Attribute{}))
        ways.append({{"do", "add-skill"}, {"racer", id}, {"attribute", attribute}, {"text", words}});
    return ways << discard;
}

Actions playScene(const State &state, const Table &table, QRandomGenerator &random) {
    Actions ways;
    if (const Life *life = state.lifeIn(table.currentScene)) {
        ways = {anyTrade(state.racer({life->driver.racer}), random), {{"do", "burn"}}};
        if (random.bounded(2) == 0)
            ways.append({{"do", "buy-off"}});
        ways.append({{"do", "take-loss"}});
    } else if (const Race *race = state.raceIn(table.currentScene);
               race->phase == RacePhase::Grid && race->sides.size() < 2) {
        QJsonArray field;
        for (const Racer &racer : state.presentRacers(table))
            field.append(racer.id);
        ways = {{{"do", "set-race"}, {"racers", field}}};
    }
    return ways + Actions{{{"do", "roll"}}, {{"do", "finish"}}, {{"do", "end-scene"}}};
}

// Nothing here abandons a scene or overrules a limit, so a dead end in the rules shows as one.
Actions waysForward(const Position &position, QRandomGenerator &random) {
    const State state = stateOf(position);
    const Table &table = position.table();
    if (table.presentSeats().size() < HouseRules(table.houseRules)[house::playersForScene]) {
        Actions ways{{{"do", "set-house-rule"}, {"rule", house::playersForScene.key}}};
        for (const Seat &seat : table.seats)
            ways.append({{"do", "set-presence"}, {"player", seat.id}, {"presence", "present"}});
        return ways;
    }
    for (const Seat &seat : table.presentSeats())
        if (state.racerAt(seat.id) == nullptr)
            return makeRacer(seat, state, random);
    if (table.currentScene != 0)
        return playScene(state, table, random);
    if (!table.scenes.isEmpty())
        return {{{"do", "resume"}, {"scene", table.scenes.first().number}}};
    if (const QList<Racer> waiting = state.waiting(table); !waiting.isEmpty())
        return {{{"do", "start-life"},
                 {"racer", waiting.first().id},
                 {"attribute", anyOf(keysOf(Attribute{}), random)},
                 {"resource", anyOf(keysOf(Resource{}), random)}}};
    return {{{"do", "start-race"}, {"kind", anyOf(keysOf(RaceKind{}), random)}}};
}

QJsonObject anyAction(const Position &position, QRandomGenerator &random) {
    const State state = stateOf(position);
    const Life *life = state.lifeIn(position.table().currentScene);
    const Racer racer =
        life != nullptr && random.bounded(3) > 0 ? state.racer({life->driver.racer}) : anyOf(state.racers, random);
    const int id = racer.id;
    const int skill = anyOf(racer.skills, random).id;
    const int seat = anyOf(position.table().seats, random).id;
    const QString words = QString("W%1").arg(random.generate());
    const QString attribute = anyOf(keysOf(Attribute{}), random);
    const QString number = anyOf(QStringList{"racing", "car", "job", "friends", "victory", "pool", "points"}, random);
    const Actions actions{
        {{"do", "boost"}, {"racer", id}, {"skill", skill}},
        {{"do", "boost"}, {"racer", id}, {"skill", skill}},
        {{"do", "complicate"}, {"player", seat}, {"against", id}, {"text", words}},
        {{"do", "complicate"}, {"player", seat}},
        {{"do", "stake"}, {"player", seat}, {"count", random.bounded(4)}, {"text", words}},
        {{"do", "add-skill"}, {"racer", id}, {"attribute", attribute}, {"text", words}},
        {{"do", "add-skill"}, {"racer", id}, {"attribute", attribute}, {"text", words}, {"replaces", skill}},
        {{"do", "rewrite-skill"}, {"racer", id}, {"skill", skill}, {"text", words}},
        {{"do", "remove-skill"}, {"racer", id}, {"skill", skill}},
        {{"do", "object"}, {"player", seat}, {"racer", id}, {"skill", skill}},
        {{"do", "withdraw-objection"}, {"player", seat}, {"racer", id}, {"skill", skill}},
        {{"do", "describe"}, {"racer", id}, {"details", QJsonObject{{anyOf(detailKeys(), random), words}}}},
        {{"do", "write-item"}, {"racer", id}, {"list", "people"}, {"name", words}},
        {{"do", "drop-out"}, {"racer", id}},
        {{"do", "run-out"}},
        {{"do", "race-again"}},
        {{"do", "set-race"}, {"rounds", random.bounded(8)}, {"lead", random.bounded(3)}},
        {{"do", "set-life"}, {"attribute", attribute}, {"race", true}},
        {{"do", "start-life"}, {"racer", id}},
        {{"do", "start-race"}},
        {{"do", "pass"}, {"racer", id}},
        {{"do", "extra-scenes"}},
        {{"do", "finish"}},
        {{"do", "buy-off"}},
        anyTrade(racer, random),
        {{"do", "bought"}, {"text", words}},
        {{"do", random.bounded(3) == 0 ? "retire" : "unretire"}, {"racer", id}},
        {{"do", "correct"}, {"racer", id}, {"what", number}, {"to", random.bounded(-1, 9)}},
        {{"do", "correct-trouble"}, {"player", seat}, {"to", random.bounded(5)}},
        {{"do", "declare-winner"}, {"racer", id}},
        {{"do", "declare-outcome"}, {"result", anyOf(QStringList{"win", "level", "lose"}, random)}},
    };
    return anyOf(actions, random);
}

} // namespace

RandomPlayer shiftingGearsPlayer() {
    return {waysForward, anyAction};
}

} // namespace glovebox::test
