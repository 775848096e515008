#include "core/games/shifter/rules.h"
#include "tests/support/random_player.h"

namespace glovebox::test {
namespace {

using shifter::Shifter;
using Choices = QList<QJsonObject>;

shifter::State stateOf(const Position &position) {
    return json::as<shifter::State>(position.state().save(), "state");
}

QString anyFamily(const Position &position, QRandomGenerator &random) {
    return anyOf(shifter::listsOf(position.table()).rows("families"), random).id;
}

QJsonObject anyShift(const shifter::State &state, QRandomGenerator &random) {
    return {{"do", "draw"},
            {"character", anyOf(state.characters, random).id},
            {"ability", anyOf(keysOf(shifter::Ability()), random)},
            {"to", anyOf(state.mission.variants, random).id},
            {"target", anyOf(state.characters, random).id},
            {"cargo", anyOf(keysOf(shifter::Cargo()), random)},
            {"name", QString("thing %1").arg(random.bounded(3))}};
}

Choices makeCharacter(const shifter::State &state, const Position &position, QRandomGenerator &random) {
    const QString name = QString("C%1").arg(random.generate());
    const Shifter *draft = findIf(state.characters, [](const Shifter &each) { return each.isUnfinished(); });
    if (draft == nullptr)
        return {{{"do", "new-character"}, {"player", anyOf(position.table().seats, random).id}, {"name", name}},
                {{"do", "join"}, {"name", name}}};
    if (!draft->shiftbox)
        return {{{"do", "set-shiftbox"}, {"character", draft->id}, {"shiftbox", "tempest"}}};
    if (draft->speciality.isEmpty())
        return {{{"do", "set-speciality"}, {"character", draft->id}, {"family", anyFamily(position, random)}}};
    if (!draft->details.contains("variant"))
        return {{{"do", "describe"}, {"character", draft->id}, {"details", QJsonObject{{"variant", "V1"}}}}};
    return {{{"do", "finish-character"}, {"character", draft->id}},
            {{"do", "discard-draft"}, {"character", draft->id}}};
}

Choices waysForward(const Position &position, QRandomGenerator &random) {
    const Table &table = position.table();
    const shifter::State state = stateOf(position);
    if (state.isChoosing())
        return {
            {{"do", "keep"}, {"card", shifter::cardName(anyOf(state.hand.value_or(shifter::Hand()).cards, random))}}};

    Choices ways;
    if (std::ranges::count(state.characters, Status::Ready, &Shifter::status) < 3)
        ways += makeCharacter(state, position, random);
    // Otherwise a long campaign would soon have nobody left to draw.
    if (const Shifter shifter = anyOf(state.characters, random); shifter.isDeleted())
        ways.append({{"do", "correct"}, {"character", shifter.id}, {"what", "stability"}, {"to", 90}});
    if (table.currentScene == 0 && !table.scenes.isEmpty())
        ways.append({{"do", "resume"}, {"scene", table.scenes.constFirst().number}});
    ways.append({{"do", "start-scene"}});
    if (state.mission.variants.size() < 3)
        ways.append({{"do", "set-variant"}, {"name", QString("V%1").arg(state.mission.variants.size())}});
    for (int tries = random.bounded(4) == 0 ? 0 : 5; tries > 0; --tries)
        ways.append(anyShift(state, random));
    ways.append({{"do", "end-scene"}});
    ways.append({{"do", "start-evening"}});
    return ways;
}

QJsonObject anyAction(const Position &position, QRandomGenerator &random) {
    const shifter::State state = stateOf(position);
    const int character = anyOf(state.characters, random).id;
    const QString words = QString("thing %1").arg(random.bounded(5));
    const auto variant = [&] { return anyOf(state.mission.variants, random).id; };
    const Choices forCharacter{
        {{"do", "describe"}, {"name", words}, {"details", QJsonObject{{"concept", words}}}},
        {{"do", "finish-character"}},
        {{"do", "discard-draft"}},
        {{"do", "retire"}},
        {{"do", "unretire"}},
        {{"do", "set-skill"}, {"skill", anyOf(shifter::skilledAbilities(), random)}, {"level", random.bounded(5)}},
        {{"do", "set-skill"}, {"skill", words}, {"family", anyFamily(position, random)}, {"level", random.bounded(5)}},
        {{"do", "set-speciality"}, {"family", anyFamily(position, random)}},
        {{"do", "set-shiftbox"}, {"shiftbox", anyOf(keysOf(shifter::Shiftbox()), random)}},
        {{"do", "correct"}, {"what", "stability"}, {"to", random.bounded(-5, 110)}},
        {{"do", "draw"},
         {"skill", words},
         {"family", anyFamily(position, random)},
         {"computer", random.bounded(2) == 0}},
        anyShift(state, random) | QJsonObject{{"difficulty", random.bounded(-9, 2)}, {"from", variant()}},
        {{"do", "punch-out"}},
        {{"do", "return-to-body"}},
        {{"do", "kill-host"}},
        {{"do", "scroll"}, {"coordinates", words}},
    };
    const Choices forTable{
        {{"do", "new-character"}, {"player", anyOf(position.table().seats, random).id}},
        {{"do", "start-mission"}, {"name", words}},
        {{"do", "set-variant"}, {"name", words}, {"coordinates", words}},
        {{"do", "set-variant"}, {"variant", variant()}, {"coordinates", words}},
        {{"do", "break-synch"}, {"from", variant()}, {"to", variant()}},
        {{"do", "collapse"}, {"variant", variant()}, {"loss", random.bounded(60)}},
        {{"do", "stack"}, {"name", words}, {"recorded", random.bounded(2) == 0}},
        {{"do", "unstack"}, {"name", words}},
        {{"do", "keep"}},
        {{"do", "shuffle"}},
        {{"do", "stability-event"},
         {"event", anyOf(keysOf(shifter::Event()), random)},
         {"characters", QJsonArray{character}},
         {"amount", random.bounded(70)}},
        {{"do", "set-house-row"}, {"list", "families"}, {"name", words}},
        {{"do", "set-house-row"}, {"list", "card-values"}, {"row", "k"}, {"cells", QJsonObject{{"worth", "9"}}}},
    };
    return random.bounded(5) < 3 ? anyOf(forCharacter, random) | QJsonObject{{"character", character}}
                                 : anyOf(forTable, random);
}

} // namespace

RandomPlayer shifterPlayer() {
    return {waysForward, anyAction};
}

} // namespace glovebox::test
