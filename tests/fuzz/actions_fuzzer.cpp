// Any action at all, in positions that legal play has reached.

#include "tests/fuzz/replay.h"
#include "tests/support/random_player.h"

using namespace glovebox;
using namespace glovebox::fuzz;

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    constexpr int mostActions = 5;
    QRandomGenerator random(seed);
    QJsonObject input = objectIn(data, size);
    const JsonMutator &mutator = mutatorFor(input);
    QJsonArray actions = input.value("actions").toArray();

    if (const std::optional<Position> position = actions.isEmpty() || oneIn(2, random) ? replay(input) : std::nullopt) {
        // Starting from where the actions led lets play go on for ever in inputs that stay short.
        if (actions.size() >= mostActions || oneIn(3, random)) {
            input["state"] = position->save();
            actions = {};
        }
        const auto player = test::RandomPlayer::of(position->game());
        if (oneIn(4, random))
            actions.append(mutator.known("actions[]", random));
        else
            actions.append(oneIn(3, random) ? test::anyOf(player.waysForward(*position, random), random)
                                            : player.anyAction(*position, random));
    }
    if (!actions.isEmpty() && !oneIn(4, random)) {
        const qsizetype index = oneIn(4, random) ? random.bounded(actions.size()) : actions.size() - 1;
        QJsonObject action = mutator.mutated(actions.at(index), "actions[]", random).toObject();
        action["overrule"] = oneIn(2, random);
        actions[index] = action;
    }
    input["actions"] = actions;
    return writeInto({data, room}, input);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const QJsonObject input = objectIn(data, size);
    mutatorFor(input).learn(input["actions"], "actions");
    replayAndCheck(input);
    return 0;
}
